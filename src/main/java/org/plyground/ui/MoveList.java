package org.plyground.ui;

import com.formdev.flatlaf.FlatClientProperties;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import javax.swing.JScrollPane;
import javax.swing.JTable;
import javax.swing.table.AbstractTableModel;
import org.plyground.sitting.Line;
import org.plyground.sitting.Review;

/** The moves in two columns. A click on one shows the position after it. */
final class MoveList extends JScrollPane {
  private static final long serialVersionUID = 1;

  private final Table table;
  private final Model model = new Model();
  private final JTable cells = Widgets.named(new JTable(model), "Move list");

  MoveList(Table table) {
    this.table = table;
    cells.setTableHeader(null);
    cells.setCellSelectionEnabled(true);
    cells.setFocusable(false);
    cells.setFillsViewportHeight(true);
    cells.putClientProperty(
        FlatClientProperties.STYLE, "rowHeight: 26; font: +1; cellMargins: 2,10,2,4");
    cells.getColumnModel().getColumn(0).setPreferredWidth(20);
    MouseAdapter pick = new MouseAdapter() {
      @Override
      public void mousePressed(MouseEvent event) {
        int row = cells.rowAtPoint(event.getPoint());
        int index = index(row, Math.max(1, cells.columnAtPoint(event.getPoint())));
        table.change(sitting -> sitting.goTo(row < 0 ? sitting.place() : index + 1));
      }

      @Override
      public void mouseDragged(MouseEvent event) {
        mousePressed(event);
      }
    };
    cells.addMouseListener(pick);
    cells.addMouseMotionListener(pick);
    setViewportView(cells);
    table.watch(this::update);
  }

  /** The cell that is left empty when a set-up game starts with the second side. */
  private int skipped() {
    return table.sitting().line().position(0).toMove().ordinal();
  }

  private int index(int row, int column) {
    return 2 * row + column - 1 - skipped();
  }

  private void update() {
    model.fireTableDataChanged();
    if (table.sitting().place() > 0) {
      int cell = table.sitting().place() - 1 + skipped();
      cells.changeSelection(cell / 2, 1 + cell % 2, false, false);
    }
  }

  private final class Model extends AbstractTableModel {
    private static final long serialVersionUID = 1;

    @Override
    public int getRowCount() {
      return (table.sitting().line().length() + skipped() + 1) / 2;
    }

    @Override
    public int getColumnCount() {
      return 3;
    }

    @Override
    public Object getValueAt(int row, int column) {
      Line line = table.sitting().line();
      int index = index(row, column);
      if (column == 0) {
        return (row + 1) + ".";
      } else if (index < 0 || index >= line.length()) {
        return "";
      }
      boolean mistake = table
          .adviser
          .review()
          .flatMap(Review::mistake)
          .filter(found -> found.index() == index)
          .isPresent();
      return line.moveText(index) + (mistake ? " ?" : "");
    }
  }
}

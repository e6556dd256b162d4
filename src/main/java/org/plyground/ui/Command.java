package org.plyground.ui;

import com.formdev.flatlaf.util.SystemInfo;
import java.awt.event.ActionEvent;
import java.util.function.Predicate;
import javax.swing.AbstractAction;
import javax.swing.KeyStroke;
import org.plyground.sitting.Sitting;

/**
 * Something that the person can ask for, from a button, a menu or a key. It keeps itself up to
 * date.
 */
final class Command extends AbstractAction {
  private static final long serialVersionUID = 1;

  private final Table table;
  private final Runnable work;

  Command(Table table, String name, Runnable work) {
    super(name);
    this.table = table;
    this.work = work;
  }

  /** A command that turns a setting on and off. */
  static Command toggle(Table table, String name, String setting) {
    Command command =
        new Command(table, name, () -> table.set(setting, !table.settings.flag(setting)));
    table.watch(() -> command.putValue(SELECTED_KEY, table.settings.flag(setting)));
    return command;
  }

  /** The key in Swing's spelling, in which "menu" stands for the platform's Ctrl or Command. */
  Command key(String key) {
    putValue(
        ACCELERATOR_KEY,
        KeyStroke.getKeyStroke(key.replace("menu", SystemInfo.isMacOS ? "meta" : "ctrl")));
    return this;
  }

  Command tip(String tip) {
    putValue(SHORT_DESCRIPTION, tip);
    return this;
  }

  Command when(Predicate<Sitting> possible) {
    table.watch(() -> setEnabled(possible.test(table.sitting())));
    return this;
  }

  /** As {@link #when}, and while it is disabled its tip gives the reason. */
  Command when(Predicate<Sitting> possible, String otherwise) {
    Object tip = getValue(SHORT_DESCRIPTION);
    when(possible);
    table.watch(() -> putValue(SHORT_DESCRIPTION, isEnabled() ? tip : otherwise));
    return this;
  }

  @Override
  public void actionPerformed(ActionEvent event) {
    work.run();
  }
}

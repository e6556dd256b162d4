package org.plyground.course.guard;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassVisitor;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.FieldVisitor;
import org.objectweb.asm.Handle;
import org.objectweb.asm.Label;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;

/** One compiled class of a submission: what it declares, and what each method uses. */
final class ClassFile {
  /**
   * A call, a field access or a method reference.
   *
   * @param virtual whether the receiver's class picks the method
   * @param place the file and line
   */
  record Use(Member member, boolean virtual, String place) {}

  /** A method's code. Its types are class literals and the interfaces of its lambdas. */
  record Body(int access, List<Use> uses, List<String> types) {
    boolean is(int modifier) {
      return (access & modifier) != 0;
    }
  }

  final String name;
  final List<String> supertypes = new ArrayList<>();
  final Map<Member, Body> methods = new LinkedHashMap<>();
  final Set<Member> fields = new HashSet<>();
  String source = "";
  boolean hasStaticState;

  private final ClassReader reader;

  ClassFile(byte[] bytes) {
    reader = new ClassReader(bytes);
    name = dotted(reader.getClassName());
    supertypes.add(dotted(reader.getSuperName()));
    for (String type : reader.getInterfaces()) {
      supertypes.add(dotted(type));
    }
    reader.accept(new Declarations(), ClassReader.SKIP_FRAMES);
  }

  boolean implementsOrHolds(Member member) {
    Body body = methods.get(member);
    return body != null ? !body.is(Opcodes.ACC_ABSTRACT) : fields.contains(member);
  }

  /** The bytecode without its other methods. */
  byte[] keeping(Predicate<Member> kept) {
    ClassWriter writer = new ClassWriter(0);
    reader.accept(
        new ClassVisitor(Opcodes.ASM9, writer) {
          @Override
          public @Nullable MethodVisitor visitMethod(
              int access, String method, String descriptor, String generics, String[] thrown) {
            return kept.test(new Member(name, method, descriptor))
                ? super.visitMethod(access, method, descriptor, generics, thrown)
                : null;
          }
        },
        0);
    return writer.toByteArray();
  }

  /** An array has only the members of Object. */
  private static String dotted(String internalName) {
    return internalName.startsWith("[") ? "java.lang.Object" : internalName.replace('/', '.');
  }

  private final class Declarations extends ClassVisitor {
    Declarations() {
      super(Opcodes.ASM9);
    }

    @Override
    public void visitSource(String file, String debug) {
      source = file;
    }

    @Override
    public @Nullable FieldVisitor visitField(
        int access, String field, String descriptor, String generics, @Nullable Object value) {
      fields.add(new Member(name, field, descriptor));
      hasStaticState |= value == null && (access & Opcodes.ACC_STATIC) != 0;
      return null;
    }

    @Override
    public MethodVisitor visitMethod(
        int access, String method, String descriptor, String generics, String[] thrown) {
      Body body = new Body(access, new ArrayList<>(), new ArrayList<>());
      methods.put(new Member(name, method, descriptor), body);
      return new Instructions(body);
    }
  }

  private final class Instructions extends MethodVisitor {
    private final Body body;
    private int line;

    Instructions(Body body) {
      super(Opcodes.ASM9);
      this.body = body;
    }

    @Override
    public void visitLineNumber(int number, Label start) {
      line = number;
    }

    @Override
    public void visitFieldInsn(int opcode, String owner, String field, String descriptor) {
      use(owner, field, descriptor, false);
    }

    @Override
    public void visitMethodInsn(
        int opcode, String owner, String method, String descriptor, boolean isInterface) {
      boolean virtual = opcode == Opcodes.INVOKEVIRTUAL || opcode == Opcodes.INVOKEINTERFACE;
      use(owner, method, descriptor, virtual);
    }

    /** The bootstrap method is the compiler's choice. Only its arguments are the student's. */
    @Override
    public void visitInvokeDynamicInsn(
        String method, String descriptor, Handle bootstrap, Object... arguments) {
      visitLdcInsn(Type.getReturnType(descriptor));
      for (Object argument : arguments) {
        visitLdcInsn(argument);
      }
    }

    @Override
    public void visitLdcInsn(Object constant) {
      if (constant instanceof Handle handle) {
        int tag = handle.getTag();
        boolean virtual = tag == Opcodes.H_INVOKEVIRTUAL || tag == Opcodes.H_INVOKEINTERFACE;
        use(handle.getOwner(), handle.getName(), handle.getDesc(), virtual);
      } else if (constant instanceof Type type && type.getSort() == Type.OBJECT) {
        body.types().add(type.getClassName());
      }
    }

    private void use(String owner, String member, String descriptor, boolean virtual) {
      Member used = new Member(dotted(owner), member, descriptor);
      body.uses().add(new Use(used, virtual, source + ":" + line));
    }
  }
}

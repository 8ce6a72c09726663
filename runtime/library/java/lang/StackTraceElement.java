package java.lang;

import java.io.Serializable;
import java.util.Objects;

public final class StackTraceElement implements Serializable {
  private static final int NATIVE = -2;

  private final String className;
  private final String methodName;
  private final String fileName;
  private final int lineNumber;

  public StackTraceElement(String className, String methodName, String fileName, int lineNumber) {
    this.className = Objects.requireNonNull(className, "Declaring class is null");
    this.methodName = Objects.requireNonNull(methodName, "Method name is null");
    this.fileName = fileName;
    this.lineNumber = lineNumber;
  }

  public String getClassName() {
    return className;
  }

  public String getMethodName() {
    return methodName;
  }

  public String getFileName() {
    return fileName;
  }

  public int getLineNumber() {
    return lineNumber;
  }

  public boolean isNativeMethod() {
    return lineNumber == NATIVE;
  }

  @Override
  public String toString() {
    return className + "." + methodName + "(" + place() + ")";
  }

  private String place() {
    if (isNativeMethod()) {
      return "Native Method";
    }
    if (fileName == null) {
      return "Unknown Source";
    }
    return lineNumber < 0 ? fileName : fileName + ":" + lineNumber;
  }

  @Override
  public boolean equals(Object object) {
    return object instanceof StackTraceElement other && lineNumber == other.lineNumber
        && className.equals(other.className) && methodName.equals(other.methodName)
        && Objects.equals(fileName, other.fileName);
  }

  @Override
  public int hashCode() {
    int hash = 31 * className.hashCode() + methodName.hashCode();
    // The JDK folds in three names of a loader and a module here, all of them null.
    return 31 * (31 * 31 * 31 * 31 * hash + Objects.hashCode(fileName)) + lineNumber;
  }
}

package javax.realtime;

/** The RTSJ's constructors name it. None can be made, so that no budget is silently ignored. */
public class ProcessingGroupParameters {
  private ProcessingGroupParameters() {}
}

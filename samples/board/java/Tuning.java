/** A better law, with an integral term. It is not in the image: the board loads its class file. */
final class Tuning implements Control.Law {
  private int sum;

  static void install() {
    Control.Law law = new Tuning();
    // A method is translated at its first call, which must not be in the control loop.
    law.power(0);
    Control.use(law);
  }

  @Override
  public int power(int error) {
    sum += error;
    return error / 2 + sum / 32;
  }
}

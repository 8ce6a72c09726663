/** Instance and static fields of several sizes, and chains of references. */
public class Fields {
    static final class Ball {
        int x;
        int y;
        short dx;
        byte dy;
        boolean rising;
        long travelled;
        Ball next;
    }

    static int width = 1000;
    static int bounces;

    static void move(Ball first) {
        for (Ball ball = first; ball.next != null; ball = ball.next) {
            ball.x += ball.dx;
            ball.y += ball.rising ? ball.dy : -ball.dy;
            if (ball.x < 0 || ball.x > width) {
                ball.dx = (short) -ball.dx;
                bounces++;
            }
            ball.rising = ball.y < ball.next.y;
            ball.travelled += ball.dy + ball.next.dy;
        }
    }

    public static void main(String[] args) {
        Dice dice = new Dice();
        Ball first = new Ball();
        for (int i = 0; i < 1000; i++) {
            Ball ball = new Ball();
            ball.x = dice.below(width);
            ball.dx = (short) dice.below(40);
            ball.dy = (byte) dice.below(9);
            ball.next = first;
            first = ball;
        }
        for (int round = Integer.parseInt(args[0]); round > 0; round--) {
            move(first);
        }
        System.out.println(bounces + first.travelled + first.y);
    }
}

/** Floating point: an escape-time fractal, a matrix product and gravity. */
public class Numerics {
    static int fractal(int size) {
        int steps = 0;
        for (int point = 0; point < size * size; point++) {
            double real = 3.0 * (point % size) / size - 2;
            double imaginary = 2.0 * (point / size) / size - 1;
            double x = 0;
            double y = 0;
            for (int step = 0; step < 100 && x * x + y * y < 4; step++, steps++) {
                double next = x * x - y * y + real;
                y = 2 * x * y + imaginary;
                x = next;
            }
        }
        return steps;
    }

    static float squaredTrace(float[][] matrix) {
        float trace = 0;
        float[][] product = new float[matrix.length][matrix.length];
        for (int i = 0; i < matrix.length; i++) {
            for (int j = 0; j < matrix.length; j++) {
                float sum = 0;
                for (int k = 0; k < matrix.length; k++) {
                    sum += matrix[i][k] * matrix[k][j];
                }
                product[i][j] = sum;
            }
            trace += product[i][i];
        }
        return trace;
    }

    static double orbit(double speed) {
        double x = 1;
        double y = 0;
        double vx = 0;
        double vy = speed;
        for (int step = 0; step < 30000; step++) {
            double squared = x * x + y * y;
            double pull = 0.001 / (squared * Math.sqrt(squared));
            vx -= x * pull;
            vy -= y * pull;
            x += vx * 0.001;
            y += vy * 0.001;
        }
        return x + y;
    }

    public static void main(String[] args) {
        float[][] matrix = new float[40][40];
        double total = 0;
        for (int round = Integer.parseInt(args[0]); round > 0; round--) {
            for (int i = 0; i < 1600; i++) {
                matrix[i / 40][i % 40] = 1f / (i + round);
            }
            total += fractal(40) + squaredTrace(matrix) + orbit(1 + 0.1 / round);
        }
        System.out.println(Double.doubleToLongBits(total));
    }
}

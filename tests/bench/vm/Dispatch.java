/** Virtual and interface calls, at sites that see one class and at sites that see several. */
public class Dispatch {
    interface Filter {
        int apply(int value);
        default int twice(int value) { return apply(apply(value)); }
    }

    interface Sized { int size(); }

    abstract static class Shape implements Sized {
        abstract int area();
        public int size() { return area() + 1; }
    }

    static class Rectangle extends Shape implements Filter {
        final int width;
        final int height;
        Rectangle(int width, int height) { this.width = width; this.height = height; }
        int area() { return width * height; }
        public int apply(int value) { return value + width; }
    }

    static class Frame extends Rectangle {
        Frame(int side) { super(side, side); }
        int area() { return super.area() - (width - 2) * (height - 2); }
    }

    static class Circle extends Shape implements Filter {
        final int radius;
        Circle(int radius) { this.radius = radius; }
        int area() { return 3 * radius * radius; }
        public int size() { return 2 * radius; }
        public int apply(int value) { return value ^ radius; }
    }

    public static void main(String[] args) {
        Dice dice = new Dice();
        Shape[] shapes = new Shape[300];
        for (int i = 0; i < shapes.length; i++) {
            int kind = dice.below(3);
            shapes[i] = kind == 0 ? new Rectangle(i, 3) : kind == 1 ? new Frame(i) : new Circle(i);
        }
        Filter only = new Circle(77);
        int total = 0;
        for (int round = Integer.parseInt(args[0]); round > 0; round--) {
            for (Shape shape : shapes) {
                Sized sized = shape;
                total += shape.area() + sized.size();
                total = only.apply(((Filter) shape).twice(total));
            }
        }
        System.out.println(total);
    }
}

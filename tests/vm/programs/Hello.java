// heap: 32k
// releases: 7 8 11 17
public class Hello {
    public static void main(String[] args) {
        System.out.println("Hello, world!");
    }
}

// Arguments, properties and standard input reach the program as they were given.
// options: -Dplain=value -Dempty -Dequation=a=b -Dtwice=1 -Dtwice=2 '-Dspaced key=café au lait'
// args: one '' 'two words' -Xmx1 -cp café 中😀
public class Surroundings {
    public static void main(String[] args) throws java.io.IOException {
        for (String argument : args) {
            System.out.println(argument.length() + " [" + argument + "]");
        }
        String[] keys = {"plain", "empty", "equation", "twice", "spaced key", "no"};
        for (String key : keys) {
            System.out.println(key + " [" + System.getProperty(key) + "]");
        }
        for (int value; (value = System.in.read()) >= 0; ) {
            System.out.print(value + " ");
        }
        System.out.println(System.in.read());
    }
}

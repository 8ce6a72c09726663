// Locals past the 256th, and a call with as many arguments as a method can take.
public class WideLocals {
    static long widest(
            long p0, long p1, long p2, long p3, long p4, long p5, long p6, long p7, long p8,
            long p9, long p10, long p11, long p12, long p13, long p14, long p15, long p16,
            long p17, long p18, long p19, long p20, long p21, long p22, long p23, long p24,
            long p25, long p26, long p27, long p28, long p29, long p30, long p31, long p32,
            long p33, long p34, long p35, long p36, long p37, long p38, long p39, long p40,
            long p41, long p42, long p43, long p44, long p45, long p46, long p47, long p48,
            long p49, long p50, long p51, long p52, long p53, long p54, long p55, long p56,
            long p57, long p58, long p59, long p60, long p61, long p62, long p63, long p64,
            long p65, long p66, long p67, long p68, long p69, long p70, long p71, long p72,
            long p73, long p74, long p75, long p76, long p77, long p78, long p79, long p80,
            long p81, long p82, long p83, long p84, long p85, long p86, long p87, long p88,
            long p89, long p90, long p91, long p92, long p93, long p94, long p95, long p96,
            long p97, long p98, long p99, long p100, long p101, long p102, long p103, long p104,
            long p105, long p106, long p107, long p108, long p109, long p110, long p111,
            long p112, long p113, long p114, long p115, long p116, long p117, long p118,
            long p119, long p120, long p121, long p122, long p123, long p124, long p125,
            long p126, int last) {
        return new int[2].length + p0 + 3 * p63 + 5 * p64 + 7 * p126 + last;
    }

    static void run(long l0, int depth) {
        long
            l1 = l0 + 1, l2 = l1 + 1, l3 = l2 + 1, l4 = l3 + 1, l5 = l4 + 1, l6 = l5 + 1,
            l7 = l6 + 1, l8 = l7 + 1, l9 = l8 + 1, l10 = l9 + 1, l11 = l10 + 1, l12 = l11 + 1,
            l13 = l12 + 1, l14 = l13 + 1, l15 = l14 + 1, l16 = l15 + 1, l17 = l16 + 1,
            l18 = l17 + 1, l19 = l18 + 1, l20 = l19 + 1, l21 = l20 + 1, l22 = l21 + 1,
            l23 = l22 + 1, l24 = l23 + 1, l25 = l24 + 1, l26 = l25 + 1, l27 = l26 + 1,
            l28 = l27 + 1, l29 = l28 + 1, l30 = l29 + 1, l31 = l30 + 1, l32 = l31 + 1,
            l33 = l32 + 1, l34 = l33 + 1, l35 = l34 + 1, l36 = l35 + 1, l37 = l36 + 1,
            l38 = l37 + 1, l39 = l38 + 1, l40 = l39 + 1, l41 = l40 + 1, l42 = l41 + 1,
            l43 = l42 + 1, l44 = l43 + 1, l45 = l44 + 1, l46 = l45 + 1, l47 = l46 + 1,
            l48 = l47 + 1, l49 = l48 + 1, l50 = l49 + 1, l51 = l50 + 1, l52 = l51 + 1,
            l53 = l52 + 1, l54 = l53 + 1, l55 = l54 + 1, l56 = l55 + 1, l57 = l56 + 1,
            l58 = l57 + 1, l59 = l58 + 1, l60 = l59 + 1, l61 = l60 + 1, l62 = l61 + 1,
            l63 = l62 + 1, l64 = l63 + 1, l65 = l64 + 1, l66 = l65 + 1, l67 = l66 + 1,
            l68 = l67 + 1, l69 = l68 + 1, l70 = l69 + 1, l71 = l70 + 1, l72 = l71 + 1,
            l73 = l72 + 1, l74 = l73 + 1, l75 = l74 + 1, l76 = l75 + 1, l77 = l76 + 1,
            l78 = l77 + 1, l79 = l78 + 1, l80 = l79 + 1, l81 = l80 + 1, l82 = l81 + 1,
            l83 = l82 + 1, l84 = l83 + 1, l85 = l84 + 1, l86 = l85 + 1, l87 = l86 + 1,
            l88 = l87 + 1, l89 = l88 + 1, l90 = l89 + 1, l91 = l90 + 1, l92 = l91 + 1,
            l93 = l92 + 1, l94 = l93 + 1, l95 = l94 + 1, l96 = l95 + 1, l97 = l96 + 1,
            l98 = l97 + 1, l99 = l98 + 1, l100 = l99 + 1, l101 = l100 + 1, l102 = l101 + 1,
            l103 = l102 + 1, l104 = l103 + 1, l105 = l104 + 1, l106 = l105 + 1, l107 = l106 + 1,
            l108 = l107 + 1, l109 = l108 + 1, l110 = l109 + 1, l111 = l110 + 1, l112 = l111 + 1,
            l113 = l112 + 1, l114 = l113 + 1, l115 = l114 + 1, l116 = l115 + 1, l117 = l116 + 1,
            l118 = l117 + 1, l119 = l118 + 1, l120 = l119 + 1, l121 = l120 + 1, l122 = l121 + 1,
            l123 = l122 + 1, l124 = l123 + 1, l125 = l124 + 1, l126 = l125 + 1, l127 = l126 + 1,
            l128 = l127 + 1, l129 = l128 + 1, l130 = l129 + 1, l131 = l130 + 1, l132 = l131 + 1,
            l133 = l132 + 1, l134 = l133 + 1;
        int i = depth;
        float f = l134;
        double d = -l133;
        int[] reference = {depth};
        for (int round = 0; round < 3; round++) {
            i += 1000;
            i--;
            f /= 2;
            d += f;
            reference = new int[] {reference[0] + i};
        }
        if (depth > 0) {
            run(l0 * 3, depth - 1);
        }
        System.gc();
        long sum = widest(
            l0, l1, l2, l3, l4, l5, l6, l7, l8, l9, l10, l11, l12, l13, l14, l15, l16, l17, l18,
            l19, l20, l21, l22, l23, l24, l25, l26, l27, l28, l29, l30, l31, l32, l33, l34, l35,
            l36, l37, l38, l39, l40, l41, l42, l43, l44, l45, l46, l47, l48, l49, l50, l51, l52,
            l53, l54, l55, l56, l57, l58, l59, l60, l61, l62, l63, l64, l65, l66, l67, l68, l69,
            l70, l71, l72, l73, l74, l75, l76, l77, l78, l79, l80, l81, l82, l83, l84, l85, l86,
            l87, l88, l89, l90, l91, l92, l93, l94, l95, l96, l97, l98, l99, l100, l101, l102,
            l103, l104, l105, l106, l107, l108, l109, l110, l111, l112, l113, l114, l115, l116,
            l117, l118, l119, l120, l121, l122, l123, l124, l125, l126, i);
        System.out.println(sum + " " + l134 + " " + i + " " + f + " " + d + " " + reference[0]);
    }

    public static void main(String[] args) {
        run(1L << 33, 3);
    }
}

/* Gives gcov's counters pages of their own, so that a file can be mapped over them alone.
   -fdata-sections puts each function's counters in a section that is named after them. */
SECTIONS
{
    .counters (NOLOAD) : ALIGN(CONSTANT(MAXPAGESIZE))
    {
        HIDDEN(counters_start = .);
        *(.bss.__gcov0.*)
        . = ALIGN(CONSTANT(MAXPAGESIZE));
        HIDDEN(counters_end = .);
    }
}
INSERT BEFORE .bss;

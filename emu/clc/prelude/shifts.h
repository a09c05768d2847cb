// Later GPUs have the 64-bit shifts only with their operands reversed. Inline assembly may use those spellings.
__asm(".macro v_lshlrev_b64 d, count, value\n v_lshl_b64 \\d, \\value, \\count\n.endm\n"
      ".macro v_lshrrev_b64 d, count, value\n v_lshr_b64 \\d, \\value, \\count\n.endm\n"
      ".macro v_ashrrev_i64 d, count, value\n v_ashr_i64 \\d, \\value, \\count\n.endm\n");

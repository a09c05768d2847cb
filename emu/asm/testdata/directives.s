; What people write by hand. llvm-mc takes all of it too.
	.amdgcn_target "amdgcn-amd-amdhsa--gfx600"
	.amdhsa_code_object_version 5
# a comment
	.text // another
	/* and one
	   of two lines */

	.set TILE, 4*4
	.equ MASK, (1 << TILE) - 1
	base = 8

.macro add3 dst, a, b:req, c=1
	v_add_i32 \dst, vcc, \a, \b
	v_add_i32 \dst, vcc, \c, \dst
.endm

.macro countdown n
	.if \n > 0
		s_nop \n
		countdown (\n - 1)
	.else
		.exitm
	.endif
	s_sleep \n
.endm

.macro loop reg, body:vararg
.Lloop\@:
	\body
	s_sub_u32 \reg, \reg, 1
	s_cbranch_scc0 .Lloop\@
.endm

.macro typed op, type
	v_\op\()_\type v0, v1, v2
.endm

.macro maker name
	.macro \name value
		s_movk_i32 s0, \value
	.endm
.endm

	.globl first
	.type first,@function
	.p2align 8
first:	s_mov_b32 s0, MASK /* inside */ & 0xff0
	add3 v0, v1, v2
	add3 v0 v1 v2 TILE + 1
	add3 b=v5, a=v4, dst=v3
	countdown 3
	loop s1, v_mul_f32 v0, 2.0, v0
	loop s2, s_nop 0
	typed max, u32
	maker made
	made 77
	.purgem made
	.altmacro
	made2 = 3
	add3 v0, v1, v2, %made2 * 2
	add3 v0, v1, v2, <7>
	.noaltmacro

	i = 0
	.rept 3
		v_mov_b32 v[base + i], i * TILE * 3
		s_load_dwordx2 s[2*i+4:2*i+5], s[0:1], 2*i
		i = i + 1
	.endr
	.irp r, 1, 5, 9
		.irpc c, 12
			v_mov_b32 v\r, \c
		.endr
	.endr

1:	s_cbranch_execz 1f
	s_branch 1b
1:	s_branch 1b
	s_branch 2f
	s_branch .
	s_mov_b32 s0, 2f - 1b
	s_add_u32 s0, s0, (far - 1b) & 4294967295
	s_addc_u32 s1, s1, (far - 1b) >> 32
	s_mov_b32 s0, far
2:	s_getpc_b64 s[0:1]
	s_add_u32 s0, s0, table@rel32@lo+4
	s_addc_u32 s1, s1, table@rel32@hi+12
	s_mov_b32 s0, outside@abs32@lo

	.ifdef TILE
		s_nop 1
	.elseif 1
		s_nop 2
	.else
		s_nop 3
	.endif
	.ifndef TILE
		.if undefined
			this is not assembled
		.else
			nor this
		.endif
	.elseif TILE == 16 && MASK != 0
		s_nop 4
	.endif
	.ifc ab,ab
		s_nop 5
	.endif
	.ifnes "a", "b"
		s_nop 6
	.endif
	.ifb
		s_nop 7
	.endif
	.ifge -1
		s_nop 8
	.endif
	.balign 32
far:	s_endpgm
	.size first, . - first

	.section .rodata
	.p2align 6
	.amdhsa_kernel first
		.amdhsa_user_sgpr_kernarg_segment_ptr 1
		.amdhsa_user_sgpr_dispatch_ptr 1
		.amdhsa_group_segment_fixed_size TILE * 4
		.amdhsa_next_free_vgpr .amdgcn.next_free_vgpr
		.amdhsa_next_free_sgpr .amdgcn.next_free_sgpr
	.end_amdhsa_kernel
table:
	.byte 1, -1, 'a', '\n', ';', 0b101, 017
	.short 0x1234, end - table
	.long 1 + 2 * 3, 1 | 2 + 4, 7 / -2, -7 % 3, -1 >> 40, 1 < 2, 2 <= 1, 3 != 3, 3 <> 4, !0, ~5, 6 ! 3, 1 || 0, 5 ^ 3
	.long max(1, 9, 3), or(1, 4), alignto(5, 4), later
	.quad 0xffffffffffffffff, table + 8, outside, first - .
	.float 1.5, -0.1, 3, 1e-3, inf, -inf, nan
	.double 2.5e+10, 0x1.8p1
	.ascii "a;b//c/*d\t\101\x42\"", "#"
	.asciz "end"
	.uleb128 300, end - table, 0
	.sleb128 -300, table - end, 63, 64
	.fill 3, 2, 0x1234
	.zero 200
	.space 3, 7
	.p2align 3, 0xee
	.p2alignl 4, 0x11223344
	.balign 256, 0, 4
	.org . + 5, 9
end:
	.set later, end - table
	.set alias, table + 4

	.pushsection .data.mine,"aw",@progbits
	.long .Ltext
	.popsection
	.byte 1
	.data
	.byte 2
	.previous
	.byte 3
	.lcomm zeros, 20
	.text
.Ltext:	.long 0xbf810000
	.end
	nothing here is read

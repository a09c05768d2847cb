; Stores its second argument at its first, by Catalyst's conventions.
store:
	s_buffer_load_dword s8, s[4:7], 0
	s_buffer_load_dword s9, s[4:7], 4
	s_waitcnt lgkmcnt(0)
	v_mov_b32 v1, s8
	v_mov_b32 v2, s9
	buffer_store_dword v2, v1, s[0:3], 0 offen
	s_endpgm

	.section .catalyst.metadata.store,"",@progbits
	.ascii ";pointer:out:u32:1:1:0:uav:10:4:RW:0:0\n"
	.ascii ";value:value:u32:1:1:16\n"

	.section .catalyst.info.store,"",@progbits
	.long 0x80001041, 3, 0x80001042, 10, 0x2e13, 8 << 1 ; VGPRs, SGPRs, RSRC2
	.long 0x80001000, 2
	.long 0x80001001, 4, 0x80001002, 10, 0x80001003, 0, 0x80001004, 4 ; UAV 10 in s[0:3]
	.long 0x80001005, 2, 0x80001006, 1, 0x80001007, 4, 0x80001008, 4 ; the arguments in s[4:7]

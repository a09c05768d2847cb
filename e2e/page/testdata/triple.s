s_load_dwordx2 s[4:5], s[0:1], 0
v_lshlrev_b32 v1, 2, v0
v_mul_u32_u24 v2, 3, v0
s_mov_b32 m0, -1
ds_write_b32 v1, v2
v_cmp_gt_u32 vcc, 37, v0
s_and_saveexec_b64 s[8:9], vcc
s_mov_b32 s6, -1
s_mov_b32 s7, 0x27000
s_waitcnt lgkmcnt(0)
buffer_store_dword v2, v1, s[4:7], 0 offen
s_endpgm

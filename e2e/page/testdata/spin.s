again:
v_add_i32 v1, vcc, 1, v1
s_branch again

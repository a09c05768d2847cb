// Every program starts with this. The debugger steps over these functions, since they have no lines.
#pragma OPENCL EXTENSION cl_clang_storage_class_specifiers : enable // static, before OpenCL C 1.2
#define __SI_INLINE static inline __attribute__((always_inline, nodebug, unused))
#define __SI_OVERLOAD __SI_INLINE __attribute__((overloadable))

// Defines one form of a built-in under its mangled name. An overload would hide all of clang's other forms.
#define __SI_SUPPLY(result, symbol, parameters) \
  __SI_INLINE result __si##symbol parameters __asm(#symbol); \
  __SI_INLINE result __si##symbol parameters

// Reads a hidden argument of code object v5.
#define __SI_HIDDEN(type, offset) \
  (*(__constant type *)((__constant char *)__builtin_amdgcn_implicitarg_ptr() + (offset)))

// libclc looks for the dimensions and the offset where v5 keeps its group counts.
__SI_INLINE uint __si_get_work_dim(void) { return __SI_HIDDEN(ushort, 64); }
__SI_INLINE size_t __si_get_global_offset(uint axis) { return axis < 3 ? __SI_HIDDEN(ulong, 40 + 8 * axis) : 0; }
__SI_INLINE size_t __si_get_global_id(uint axis) {
  return axis < 3 ? get_group_id(axis) * get_local_size(axis) + get_local_id(axis) + __si_get_global_offset(axis) : 0;
}
#define get_work_dim __si_get_work_dim
#define get_global_offset __si_get_global_offset
#define get_global_id __si_get_global_id

// libclc's copies are done when they return, so waiting is only a barrier.
#define wait_group_events(count, events) \
  ((void)(count), (void)(events), barrier(CLK_LOCAL_MEM_FENCE | CLK_GLOBAL_MEM_FENCE))

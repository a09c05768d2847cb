// What the files of the library share. A function named our_NAME stands in for the built-in NAME,
// in the forms that the table in library.go gives it. A call of NAME itself goes to libclc.
#pragma OPENCL EXTENSION cl_khr_fp16 : enable
#pragma OPENCL EXTENSION cl_khr_fp64 : enable
#pragma OPENCL FP_CONTRACT OFF

#define FUNCTION static inline __attribute__((always_inline, overloadable))
#define EXPORTED __attribute__((always_inline))

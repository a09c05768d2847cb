// What the files of the library share. A function named our_NAME stands in for the built-in NAME,
// in the forms that the table in library.go gives it. A call of NAME itself goes to libclc.
#pragma OPENCL EXTENSION cl_khr_fp16 : enable
#pragma OPENCL EXTENSION cl_khr_fp64 : enable
#pragma OPENCL FP_CONTRACT OFF

#define FUNCTION static inline __attribute__((always_inline, overloadable))
#define EXPORTED __attribute__((always_inline))

// Hides an exponent from LLVM, which would turn the power into a product or a root, whose special cases differ.
#define UNKNOWN(T) \
  FUNCTION T unknown(T value) { \
    __asm("" : "+v"(value)); \
    return value; \
  }
UNKNOWN(int) UNKNOWN(double)

// length, distance and normalize. libclc loses the squares that overflow or underflow.

// A sum of squares below tiny may have lost a term that matters. Multiplying by boost, or dividing
// by it, brings any vector into the range where none is lost.
#define GEOMETRY(F, V, tiny, boost) \
  FUNCTION F scale_for(V p) { \
    F squares = dot(p, p); \
    return squares < tiny ? boost : squares == INFINITY ? 1 / boost : 1; \
  } \
  FUNCTION F our_length(V p) { \
    F scale = scale_for(p); \
    if (scale == 1) return sqrt(dot(p, p)); \
    return sqrt(dot(p * scale, p * scale)) * (scale > 1 ? 1 / boost : boost); \
  } \
  FUNCTION F our_distance(V p, V q) { return our_length(p - q); } \
  FUNCTION V our_normalize(V p) { \
    F scale = scale_for(p); \
    if (scale == 1) return p * rsqrt(dot(p, p)); \
    if (all(p == 0)) return p; \
    if (any(isinf(p))) { \
      V direction = copysign(isinf(p) ? (V)1 : (V)0, p); \
      return direction * rsqrt(dot(direction, direction)); \
    } \
    /* Whichever factor is the larger comes first, or a small element would underflow. */ \
    F inverse = rsqrt(dot(p * scale, p * scale)); \
    return scale > 1 ? p * scale * inverse : p * inverse * scale; \
  }

#define GEOMETRIES(F, tiny, boost) \
  FUNCTION F our_length(F p) { return fabs(p); } \
  FUNCTION F our_distance(F p, F q) { return fabs(p - q); } \
  FUNCTION F our_normalize(F p) { return p == 0 || isnan(p) ? p : copysign((F)1, p); } \
  GEOMETRY(F, F##2, tiny, boost) GEOMETRY(F, F##3, tiny, boost) GEOMETRY(F, F##4, tiny, boost)
GEOMETRIES(float, 0x1p-90f, 0x1p90f)
GEOMETRIES(double, 0x1p-900, 0x1p600)

// Halves are computed as floats, and rounded once.
#define HALF_GEOMETRY(n) \
  FUNCTION half our_length(half##n p) { return our_length(convert_float##n(p)); } \
  FUNCTION half our_distance(half##n p, half##n q) { return our_distance(convert_float##n(p), convert_float##n(q)); } \
  FUNCTION half##n our_normalize(half##n p) { return convert_half##n(our_normalize(convert_float##n(p))); }
HALF_GEOMETRY() HALF_GEOMETRY(2) HALF_GEOMETRY(3) HALF_GEOMETRY(4)

FUNCTION half3 our_cross(half3 p, half3 q) { return convert_half3(cross(convert_float3(p), convert_float3(q))); }
FUNCTION half4 our_cross(half4 p, half4 q) { return convert_half4(cross(convert_float4(p), convert_float4(q))); }

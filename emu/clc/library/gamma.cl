// tgamma. libclc takes the exponential of lgamma, which multiplies that function's error by its value.

// From here up, the terms of Stirling's series below are enough for a double.
#define STIRLING_FROM 12.0

// Gamma(x) is root * root * rest. It comes in parts, since its reciprocal is needed even where it overflows.
typedef struct { double root, rest; } gamma_parts;

FUNCTION gamma_parts stirling(double x) {
  // The coefficients are B(2k) / (2k (2k - 1)), where B is a Bernoulli number.
  double z = 1 / (x * x), sum = 1.0 / 156;
  sum = fma(sum, z, -691.0 / 360360);
  sum = fma(sum, z, 1.0 / 1188);
  sum = fma(sum, z, -1.0 / 1680);
  sum = fma(sum, z, 1.0 / 1260);
  sum = fma(sum, z, -1.0 / 360);
  sum = fma(sum, z, 1.0 / 12);
  const double root_of_two_pi = 0x1.40d931ff62706p+1;
  return (gamma_parts){pow(x, 0.5 * x - 0.25), exp(-x) * fma(root_of_two_pi, expm1(sum / x), root_of_two_pi)};
}

// What rounding took from sum, which is a + b.
FUNCTION double lost_from_sum(double a, double b, double sum) {
  double of_b = sum - a;
  return (a - (sum - of_b)) + (b - of_b);
}

FUNCTION double our_tgamma(double x) {
  if (isnan(x) || fabs(x) < 0x1p-60) return 1 / x;
  if (x == trunc(x)) {
    if (x < 0) return NAN;
    if (x <= 23) { // These factorials are exact.
      double factorial = 1;
      for (double k = 2; k < x; k++) factorial *= k;
      return factorial;
    }
  }
  if (x > 172) return INFINITY;
  if (x < -190) return copysign(0.0, sinpi(x));

  // Gamma(x) = Gamma(x + n) / (x (x + 1) ... (x + n - 1)). Each value here has a second double for what rounding took.
  double y = x, y_lost = 0, product = 1, product_lost = 0;
  for (double n = 1; fabs(y) < STIRLING_FROM; n++) {
    double next = product * y;
    product_lost = fma(product, y, -next) + fma(product, y_lost, product_lost * y);
    product = next;
    y = x + n;
    y_lost = lost_from_sum(x, n, y);
  }

  gamma_parts g = stirling(fabs(y));
  if (y < 0) return -M_PI / (y * sinpi(y) * (g.root * g.rest)) / g.root; // Euler's reflection
  double slope = log(y) - 0.5 / y; // of the logarithm of gamma
  double rest = fma(g.rest, slope * y_lost - product_lost / product, g.rest);
  return g.root * rest * g.root / product;
}

FUNCTION float our_tgamma(float x) { return (float)our_tgamma((double)x); }

waka_tests(expr waka_expr)

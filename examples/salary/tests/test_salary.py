from dutybench.conformance import check_game


def test_salary_conforms():
    check_game("salary")

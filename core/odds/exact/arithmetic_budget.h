#pragma once

#include "core/odds/solver.h"

namespace clockmaker::odds {

/// Limits the time and memory of arithmetic, in machine-independent units of about a nanosecond.
/// Whatever is worked out with a budget is meaningless if the budget ends up spent, so one check at the end
/// is enough.
class ArithmeticBudget {
public:
    ArithmeticBudget(double work, const SolverCallbacks& callbacks)
        : m_left(work), m_nextLook(work), m_callbacks(callbacks)
    {}

    double left() const { return m_left; }
    bool isSpent() const { return m_left < 0; }
    void giveUp() { m_left = -1; }
    /// Returns false once it is used up, or cancelled.
    bool spend(double work)
    {
        constexpr double betweenLooks = 1e7;
        m_left -= work;
        if (m_left < m_nextLook) {
            m_nextLook = m_left - betweenLooks;
            m_left = m_callbacks.cancelled() ? -1 : m_left;
        }
        return m_left >= 0;
    }

    /// Adds a product to `sum`, and charges for the work. Fractions are left alone once it is spent.
    void addProduct(double& sum, double left, double right)
    {
        sum += left * right;
        spend(5);
    }
    void addProduct(mpq_class& sum, const mpq_class& left, const mpq_class& right)
    {
        if (isSpent())
            return;
        sum += left * right;
        const auto words = static_cast<double>(mpz_size(sum.get_den_mpz_t()));
        spend(200 + (words * (150 + words)));
    }

private:
    double m_left;
    double m_nextLook;
    const SolverCallbacks& m_callbacks;
};

} // namespace clockmaker::odds

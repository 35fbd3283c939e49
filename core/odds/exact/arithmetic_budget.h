#pragma once

#include "core/odds/solver.h"

namespace clockmaker::odds {

/// Limits the time and memory of arithmetic, in machine-independent units of about a nanosecond.
class ArithmeticBudget {
public:
    ArithmeticBudget(double work, const SolverCallbacks& callbacks)
        : m_left(work), m_nextLook(work), m_callbacks(callbacks)
    {}

    double left() const { return m_left; }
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

    /// Adds a product to `sum`, and charges for the work.
    bool addProduct(double& sum, double left, double right)
    {
        sum += left * right;
        return spend(5);
    }
    bool addProduct(mpq_class& sum, const mpq_class& left, const mpq_class& right)
    {
        sum += left * right;
        const auto words = static_cast<double>(mpz_size(sum.get_den_mpz_t()));
        return spend(200 + (words * (150 + words)));
    }

private:
    double m_left;
    double m_nextLook;
    const SolverCallbacks& m_callbacks;
};

} // namespace clockmaker::odds

#pragma once

#include <memory>

namespace clockmaker {

/// An immutable value that copies share. Holding one needs only a declaration of T, which keeps T's header
/// out of every file that never looks inside.
template <class T>
class Shared {
public:
    Shared() = default;
    Shared(T value) : m_value(std::make_shared<const T>(std::move(value))) {}

    const T& operator*() const
    {
        static const T unset{};
        return m_value ? *m_value : unset;
    }
    const T* operator->() const { return &**this; }

    bool operator==(const Shared& other) const { return m_value == other.m_value || **this == *other; }

private:
    std::shared_ptr<const T> m_value;
};

} // namespace clockmaker

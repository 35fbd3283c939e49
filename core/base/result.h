#pragma once

#include <QString>

#include <optional>
#include <utility>
#include <variant>

namespace clockmaker {

/// A translated error message, with a position if a file is the cause.
struct Error {
    QString message;
    QString file;
    int line = 0; ///< From 1; 0 when unknown.
    int column = 0;

    /// "file:line:column: message", leaving out what is unknown.
    QString toString() const;
};

/// A value or an error.
template <class T, class E = Error>
class [[nodiscard]] Result {
public:
    Result(T value) : m_content(std::in_place_index<0>, std::move(value)) {}
    Result(E error) : m_content(std::in_place_index<1>, std::move(error)) {}

    explicit operator bool() const { return m_content.index() == 0; }
    T& operator*() { return std::get<0>(m_content); }
    const T& operator*() const { return std::get<0>(m_content); }
    T* operator->() { return &**this; }
    const T* operator->() const { return &**this; }
    const E& error() const { return std::get<1>(m_content); }

private:
    std::variant<T, E> m_content;
};

/// The result of an operation without a value: empty on success.
using Failure = std::optional<Error>;

} // namespace clockmaker

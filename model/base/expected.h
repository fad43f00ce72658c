#pragma once

#include <QString>

#include <concepts>
#include <utility>
#include <variant>

namespace tf {

/// Why something was refused, in words fit to show to the user.
struct Error
{
    QString message;

    /// The same error, saying where it happened.
    [[nodiscard]] Error at(const QString &place) const { return {place + ": " + message}; }
};

/// A value, or the reason why there is none.
template <class T>
class [[nodiscard]] Expected
{
public:
    Expected()
        requires std::same_as<T, std::monostate>
    = default;
    Expected(T value) : m_content(std::move(value)) {}
    Expected(Error error) : m_content(std::move(error)) {}

    explicit operator bool() const { return m_content.index() == 0; }
    T &operator*() { return std::get<0>(m_content); }
    const T &operator*() const { return std::get<0>(m_content); }
    T *operator->() { return &**this; }
    const T *operator->() const { return &**this; }
    const Error &error() const { return std::get<1>(m_content); }

private:
    std::variant<T, Error> m_content;
};

/// Success, written `return {};`, or the reason for failure.
using Status = Expected<std::monostate>;

} // namespace tf

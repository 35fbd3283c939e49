#pragma once

#include "core/expression/name_scope.h"
#include "core/model/schema.h"

#include <set>

namespace clockmaker {

/// Writes rules out in a form that is the same however they are spaced, bracketed, numbered and annotated,
/// and notes what they depend on. Stamps in saved designs are digests of this text, so a change to it makes
/// their words stale. A field at its default is not written, which leaves room for new fields.
class RuleSpelling {
public:
    explicit RuleSpelling(NameScope scope) : m_scope(std::move(scope)) {}

    const QString& text() const { return m_text; }
    /// The settings, formulas, questions, look-ups and flows that the rules name, by the number of their id.
    const std::set<std::uint32_t>& dependencies() const { return m_dependencies; }

    template <class... Values>
    void add(const Values&... values)
    {
        ((spell(values), m_text += u';'), ...);
    }

private:
    static bool isRuleKey(std::string_view key);

    void spell(const QString& words);
    void spell(const Expression& expression);
    void spell(const Text& text);
    void spell(const Faces& faces);
    void spell(const Effect& effect);
    void spell(const RunFlow& run);
    void spell(const Syntax& node);
    void spell(const dice::Term& term);

    template <class T>
    void spell(const T& value)
    {
        if constexpr (std::is_integral_v<T>) {
            m_text += QString::number(value);
        } else if constexpr (std::is_enum_v<T>) {
            m_text += schema::nameOf(value);
        } else if constexpr (schema::isA<T, Written>) {
            spell(value.text);
        } else if constexpr (schema::isA<T, std::optional>) {
            if (value)
                spell(*value);
        } else if constexpr (schema::isA<T, std::variant>) {
            m_text += schema::nameOf(value);
            std::visit([this](const auto& held) { this->spell(held); }, value);
        } else if constexpr (schema::isA<T, QList>) {
            m_text += u'[';
            for (const auto& item : value)
                add(item);
            m_text += u']';
        } else {
            spellFields(value);
        }
    }

    template <class T>
    void spellFields(const T& value)
    {
        static const T defaults{};
        m_text += u'{';
        describe(schema::Of<T>{}, [&](auto key, auto member) {
            using Field = std::remove_cvref_t<decltype(value.*member)>;
            if constexpr (std::is_same_v<decltype(key), schema::Flat>) {
                spell(value.*member);
            } else if constexpr (isRuleType<Field>) {
                if (isRuleKey(key) && !(value.*member == defaults.*member))
                    add(QString(key), value.*member);
            }
        });
        m_text += u'}';
    }

    template <class T>
    static constexpr bool isRuleType =
        !schema::isA<T, Id> && !schema::isA<T, Shared> && !std::is_same_v<T, Target> &&
        !std::is_same_v<T, std::optional<QPoint>>;

    NameScope m_scope;
    QString m_text;
    std::set<std::uint32_t> m_dependencies;
};

} // namespace clockmaker

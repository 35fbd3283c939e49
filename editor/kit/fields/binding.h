#pragma once

#include "core/edits/scope.h"
#include "core/model/lookup.h"
#include "core/wording/wording.h"
#include "editor/document/document.h"

#include <QHashFunctions>

#include <functional>

namespace clockmaker {

/// The part of a Binding that does not depend on the value's type.
struct BindingPath {
    Document* document = nullptr;
    Scope scope;
    QString key;   ///< Identifies the field, so that only keystrokes in one field merge for undo.
    QString label; ///< What the field is called, for the undo history.

    /// "Change title"
    QString description() const;
    BindingPath below(const QString& part) const;
};

Wording wordingAt(const Design& design, const Scope& scope);

/// Finds a value in a design, and puts it back. Every field of every form instantiates one, and this is
/// much quicker to compile than a pair of std::function.
template <class T>
class Lens {
public:
    Lens() = default;
    virtual ~Lens() = default;
    Q_DISABLE_COPY_MOVE(Lens)

    virtual T read(const Design& source) const = 0;
    virtual void write(Design& target, const T& value) const = 0;
};

/// Reads and edits one value in a document's design. It holds a path and no pointer, so it outlives any
/// edit: while the value does not exist it reads as the default, and writing does nothing.
template <class T>
class Binding {
public:
    /// Takes the lens over.
    Binding(BindingPath path, const Lens<T>* lens) : m_path(std::move(path)), m_lens(lens) {}

    Document& document() const { return *m_path.document; }
    const Design& design() const { return document().design(); }
    const Scope& scope() const { return m_path.scope; }
    /// The same for every binding of one value.
    const QString& key() const { return m_path.key; }
    /// These two read names as they are understood where the value stands.
    Wording wording() const { return wordingAt(design(), scope()); }
    auto typeOf(const Expression& value) const { return clockmaker::typeOf(design(), scope(), value); }

    T get() const { return readFrom(design()); }
    T readFrom(const Design& source) const { return m_lens->read(source); }
    void writeTo(Design& target, const T& value) const { m_lens->write(target, value); }

    /// Each is one step of undo.
    void set(const T& value) const
    {
        edit(m_path.description(), [&value](Design&, T& old) { old = value; });
    }
    /// `change` may also add parts to the design.
    void edit(const QString& description, const std::function<void(Design&, T&)>& change) const
    {
        // The edit may rebuild the form that owns this binding.
        document().edit(description, [self = *this, &change](Design& edited) {
            T value = self.readFrom(edited);
            change(edited, value);
            self.writeTo(edited, value);
        });
    }
    /// As set(), but successive calls merge into one undo step.
    void type(const T& value) const
    {
        document().edit(
            m_path.description(), [&](Design& edited) { writeTo(edited, value); }, m_path.key + m_path.label);
    }

    Binding called(const QString& label) const
    {
        Binding named = *this;
        named.m_path.label = label;
        return named;
    }
    Binding within(const Scope& scope) const
    {
        Binding moved = *this;
        moved.m_path.scope = scope;
        return moved;
    }

    /// A view of the value: `read(const T&)` gives it, and `write(T&, const Part&)` puts it back.
    template <class Part, class Read, class Write>
    Binding<Part> part(const QString& key, const Read& read, const Write& write) const
    {
        return {m_path.below(key), new PartLens<Part, Read, Write>(m_lens, read, write)};
    }

    template <class Member, class Owner>
    Binding<Member> operator[](Member Owner::* member) const
    {
        // A member pointer has no name, so its bits serve as the key.
        return part<Member>(
            QString::number(qHashBits(&member, sizeof(member))),
            [member](const T& whole) { return whole.*member; },
            [member](T& whole, const Member& value) { whole.*member = value; });
    }

    /// For a list.
    auto at(qsizetype index) const
    {
        using Element = T::value_type;
        return part<Element>(
            QString::number(index), [index](const T& list) { return list.value(index); },
            [index](T& list, const Element& value) {
                if (index < list.size())
                    list[index] = value;
            });
    }

    /// For a list of parts that have ids.
    template <class Tag>
    auto withId(Id<Tag> id) const
    {
        using Element = T::value_type;
        return part<Element>(
            QString::number(id.value),
            [id](const T& list) {
                const Element* found = findById(list, id);
                return found ? *found : Element{};
            },
            [id](T& list, const Element& value) {
                if (Element* found = findById(list, id))
                    *found = value;
            });
    }

    /// For a variant.
    template <class Alternative>
    Binding<Alternative> as() const
    {
        return part<Alternative>(
            {},
            [](const T& variant) {
                const auto* held = std::get_if<Alternative>(&variant);
                return held ? *held : Alternative{};
            },
            [](T& variant, const Alternative& value) {
                if (std::holds_alternative<Alternative>(variant))
                    variant = value;
            });
    }

private:
    template <class Part, class Read, class Write>
    class PartLens final : public Lens<Part> {
    public:
        PartLens(std::shared_ptr<const Lens<T>> whole, Read read, Write write)
            : m_whole(std::move(whole)), m_read(std::move(read)), m_write(std::move(write))
        {}

        Part read(const Design& source) const override { return m_read(m_whole->read(source)); }
        void write(Design& target, const Part& value) const override
        {
            T whole = m_whole->read(target);
            m_write(whole, value);
            m_whole->write(target, whole);
        }

    private:
        std::shared_ptr<const Lens<T>> m_whole;
        Read m_read;
        Write m_write;
    };

    BindingPath m_path;
    std::shared_ptr<const Lens<T>> m_lens;
};

Binding<Design> bindDesign(Document& document);
Binding<Flow> bindFlow(Document& document, FlowId flow);
Binding<Step> bindStep(Document& document, FlowId flow, StepId step);
Binding<Row> bindRow(const Binding<Step>& step, RowId row);

/// A part of one of the design's own lists, such as &Design::sheets.
template <class Part>
Binding<Part> bindItem(Document& document, QList<Part> Design::* list, ItemId item)
{
    return bindDesign(document)[list].withId(item).within({.place = {.item = item}});
}

/// Calls `refresh` now and whenever the design or its problems change, for as long as `owner` lives.
void follow(Document& document, QObject* owner, const std::function<void()>& refresh);

} // namespace clockmaker

#pragma once

#include "core/base/result.h"
#include "editor/kit/fields/section.h"
#include "editor/kit/fields/value_options.h"
#include "editor/kit/widgets/button.h"

class QBoxLayout;
class QLineEdit;

namespace clockmaker {

class SectionHeading;

/// Text that depends on the design. It is called again after each edit.
using TextSource = std::function<QString()>;

/// A field that is hidden behind a button until it has a value or the user asks for it.
struct OptionalField {
    QString title;
    std::function<bool()> isUsed;
    Section::Builder build;
    std::function<void()> begin{}; ///< Gives it a first value when it is asked for.
};

/// An option that sets `binding` to `value`.
template <class T>
PickerOption optionFor(const Binding<T>& binding, const T& value, const QString& title)
{
    return {title, [binding, value] { binding.set(value); }, {}, value == binding.get()};
}

/// Lays out fields, so that an editor is a list of calls on it. It is a light handle on a layout, which the
/// widgets outlive. A field's label is its caption and its accessible name. A field with a Binding edits the
/// document live, and its label is also its entry in the undo history.
class Form {
public:
    /// Gives `host` an empty column to fill, in place of any earlier form.
    Form(Document& document, QWidget* host) : Form(&document, host) {}
    /// With no document it has no sections, and no fields with a Binding.
    explicit Form(QWidget* host) : Form(nullptr, host) {}

    Document& document() const { return *m_document; }

    // Arrangement, in form.cpp

    /// Fields side by side, sharing the width.
    Form row();
    /// Fields one under another, as one part of a row.
    Form column();
    enum class Edge { RuledUnlessFirst, Ruled };
    /// A padded part of a panel, with a hairline above it.
    Form group(Edge edge = Edge::RuledUnlessFirst);
    Form card();
    /// These return a copy for the same layout, with different options for the fields added through it.
    Form bare() const;
    Form stretched(int share) const;
    Form tight();

    void add(QWidget* widget, int share = 0);
    void add(const QString& label, QWidget* field);
    void space(int pixels);
    /// Takes the spare room, so that what is above it stays at the top.
    void stretch();
    SectionHeading* heading(const QString& title, const QList<FormCommand>& links = {});
    void remark(const TextSource& phrase);
    void remark(const QString& text);
    Button* button(const FormCommand& command, Button::Look look = Button::Look::Outline);
    /// A "…" button.
    Button* menu(const QString& title, const std::function<QList<FormCommand>()>& commands);

    Section* section(Section::Shape shape, Section::Builder build);
    /// The fields exist only while `holds` returns true.
    Section* when(const std::function<bool()>& holds, const Section::Builder& build);
    /// The fields are built once `isUsed` is true, and then kept, so that emptying one does not remove it.
    Section* onceUsed(const std::function<bool()>& isUsed, const Section::Builder& build);
    /// Adds the optional fields in use, then a line of buttons: `commands`, and one for each unused field.
    void extras(const QList<OptionalField>& extras, const QList<FormCommand>& commands = {},
                Button::Look look = Button::Look::Outline);

    // Fields, in form_fields.cpp

    /// These two edit nothing by themselves. The first of `fields` becomes the focus proxy of the host.
    QLineEdit* input(const QString& label, const QString& text, const QString& placeholder = {});
    FormValues inputs(const QList<FormField>& fields, int columns);

    void line(const QString& label, const Binding<QString>& text, const QString& placeholder = {});
    /// Commits on Enter or on losing focus, and may be refused. Used for names.
    void checkedLine(const QString& label, const TextSource& present,
                     const std::function<Failure(const QString&)>& commit, const QString& placeholder = {});
    void paragraphs(const QString& label, const Binding<QString>& text);
    void number(const QString& label, const Binding<std::optional<std::int64_t>>& number,
                const QString& placeholder = {});
    void flag(const QString& label, const Binding<bool>& flag);
    void picker(const QString& label, const TextSource& present, const OptionSource& options);
    /// Short words that are added and removed whole.
    void tags(const QString& label, const Binding<QStringList>& tags,
              const std::function<QStringList()>& suggestions);

    template <class T>
    void choice(const QString& label, const Binding<T>& binding, const QList<std::pair<T, QString>>& titles)
    {
        const auto present = [binding, titles] {
            const auto found = std::ranges::find(titles, binding.get(), &std::pair<T, QString>::first);
            return found == titles.end() ? QString() : found->second;
        };
        picker(label, present, [named = binding.called(label), titles] {
            PickerOptions options;
            for (const auto& [value, title] : titles)
                options.existing << optionFor(named, value, title);
            return options;
        });
    }

    // Fields for the expression language, in expression_field.cpp and condition_field.cpp

    /// Words for the player, into which the picker puts values and references to steps.
    void text(const QString& label, const Binding<Text>& text);
    void value(const QString& label, const Binding<Expression>& value, const ValueUse& use = {});
    /// `whenEmpty` says what having no condition means: "Always".
    void condition(const QString& label, const Binding<Expression>& condition, const QString& whenEmpty);

private:
    Form(Document* document, QWidget* host);
    Form(Document* document, QBoxLayout* layout) : m_document(document), m_layout(layout) {}

    /// Calls `refresh` now, and after each edit of the document if there is one.
    void keepFresh(QObject* owner, const std::function<void()>& refresh) const;
    bool isRow() const;
    QWidget* host() const;

    Document* m_document;
    QBoxLayout* m_layout;
    bool m_captions = true;
    int m_share = 1;
};

/// A command that opens a picker under its button.
FormCommand picking(const QString& title, const OptionSource& options, const QString& icon = "plus");
/// A button that runs `command`, to be placed by hand.
Button* commandButton(const FormCommand& command, Button::Look look);
/// A menu under `anchor`, or at a point of the screen.
void showCommands(QWidget* anchor, const QList<FormCommand>& commands,
                  std::optional<QPoint> at = std::nullopt);

/// An optional field that counts as unused while its value is empty.
template <class T>
OptionalField extraFor(const QString& title, const Binding<T>& binding, Section::Builder build)
{
    return {title, [binding] { return !(binding.get() == T{}); }, std::move(build)};
}

/// A flag that is set as soon as it is asked for.
OptionalField flagExtra(const QString& title, const QString& label, const Binding<bool>& flag);
OptionalField noteExtra(const Binding<QString>& note);

/// Removes an element of a list.
template <class T>
FormCommand removal(const Binding<QList<T>>& list, qsizetype index, const QString& title)
{
    const auto remove = [index](Design&, QList<T>& elements) {
        if (index < elements.size())
            elements.removeAt(index);
    };
    return {title, [=](QWidget*) { list.edit(title, remove); }, "close"};
}

/// Gives the keyboard to the open card of a list, which is the one just added. Where several panels show the
/// list, it is the one nearest to `near`, which may be null.
void focusAddedCard(const QWidget* near, const QString& listKey);

/// Appends an element to a list.
template <class T>
FormCommand addition(const Binding<QList<T>>& list, const QString& title, const T& element = {})
{
    return {title, [=](QWidget* anchor) {
                list.edit(title, [&element](Design&, QList<T>& elements) { elements << element; });
                focusAddedCard(anchor, list.key());
            }};
}

} // namespace clockmaker

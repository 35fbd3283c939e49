#include "core/base/tr.h"
#include "editor/kit/fields/field_remark.h"
#include "editor/kit/fields/form.h"
#include "editor/kit/fields/picker_box.h"
#include "editor/kit/fields/text_box.h"
#include "editor/kit/fields/undo_keys.h"
#include "editor/kit/widgets/flow_layout.h"
#include "editor/kit/widgets/label.h"
#include "editor/kit/widgets/layout.h"
#include "editor/kit/widgets/plain_text.h"

#include <QCheckBox>
#include <QComboBox>
#include <QLineEdit>
#include <QRegularExpressionValidator>

namespace clockmaker {
namespace {

QLineEdit* newLine(Document* document, const QString& placeholder)
{
    auto* edit = new QLineEdit;
    edit->setPlaceholderText(placeholder);
    edit->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    if (document)
        shareUndoKeys(edit, *document);
    return edit;
}

void showInLine(QLineEdit* edit, const QString& text)
{
    if (edit->text() == text)
        return;
    edit->setText(text);
    if (!edit->hasFocus())
        edit->setCursorPosition(0);
}

QWidget* newInput(const FormField& field)
{
    if (field.choices.isEmpty())
        return new QLineEdit(field.value);
    auto* box = new QComboBox;
    box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    for (const FormField::Choice& choice : field.choices)
        box->addItem(choice.label, choice.value);
    box->setCurrentIndex(std::max(0, box->findData(field.value)));
    return box;
}

QString valueOfInput(const QWidget* input)
{
    const auto* box = qobject_cast<const QComboBox*>(input);
    return box ? box->currentData().toString() : static_cast<const QLineEdit*>(input)->text();
}

std::optional<std::int64_t> numberIn(const QString& text)
{
    bool isNumber = false;
    const std::int64_t number = text.toLongLong(&isNumber);
    return isNumber ? std::optional(number) : std::nullopt;
}

PickerOptions tagOptions(const Binding<QStringList>& tags, const QStringList& suggestions)
{
    const auto add = [tags](const QString& tag) { tags.set(tags.get() << tag); };
    PickerOptions options{.creators = {{Tr::tr("Add"), add, [](const QString&) { return true; }}}};
    for (const QString& tag : suggestions)
        options.existing << PickerOption{tag, [add, tag] { add(tag); }};
    return options;
}

} // namespace

QLineEdit* Form::input(const QString& label, const QString& text, const QString& placeholder)
{
    QLineEdit* edit = newLine(m_document, placeholder);
    showInLine(edit, text);
    add(label, edit);
    return edit;
}

FormValues Form::inputs(const QList<FormField>& fields, int columns)
{
    auto* grid = new QGridLayout;
    grid->setHorizontalSpacing(Theme::gutter);
    m_layout->addLayout(grid);
    QWidgetList editors;
    for (int index = 0; index < fields.size(); ++index) {
        QWidget* cell = captioned(fields[index].caption, editors.emplaceBack(newInput(fields[index])));
        setPlainToolTip(cell, fields[index].note);
        grid->addWidget(cell, index / columns, index % columns);
        grid->setColumnStretch(index % columns, 1);
    }
    host()->setFocusProxy(editors.value(0));
    return [editors] {
        QStringList values;
        for (const QWidget* editor : editors)
            values << valueOfInput(editor);
        return values;
    };
}

void Form::line(const QString& label, const Binding<QString>& text, const QString& placeholder)
{
    QLineEdit* edit = input(label, {}, placeholder);
    QObject::connect(edit, &QLineEdit::textEdited, edit,
                     [named = text.called(label)](const QString& typed) { named.type(typed); });
    follow(*m_document, edit, [edit, text] { showInLine(edit, text.get()); });
}

void Form::checkedLine(const QString& label, const TextSource& present,
                       const std::function<Failure(const QString&)>& commit, const QString& placeholder)
{
    auto* field = new QWidget;
    QLineEdit* edit = newLine(m_document, placeholder);
    auto* refusal = new FieldRemark(field);
    field->setLayout(vbox({edit, refusal}, Theme::smallGap));
    field->setFocusProxy(edit);

    // A refused entry stays to be corrected, until the value that it was to replace changes.
    const auto refusedOver = std::make_shared<std::optional<QString>>();
    QObject::connect(edit, &QLineEdit::editingFinished, edit, [=] {
        if (!edit->isModified())
            return;
        edit->setModified(false);
        const QString typed = edit->text().trimmed();
        const Failure failure = typed == present() ? std::nullopt : commit(typed);
        refusal->showTrouble(failure ? failure->message : QString());
        *refusedOver = failure ? std::optional(present()) : std::nullopt;
        showInLine(edit, failure ? typed : present());
        edit->setModified(failure.has_value());
    });
    follow(*m_document, edit, [=] {
        if (*refusedOver && **refusedOver != present()) {
            refusedOver->reset();
            refusal->showTrouble({});
            edit->setModified(false);
        }
        if (!edit->isModified())
            showInLine(edit, present());
    });
    add(label, field);
}

void Form::paragraphs(const QString& label, const Binding<QString>& text)
{
    auto* box = new TextBox(TextBox::Lines::Many);
    shareUndoKeys(box, *m_document);
    QObject::connect(box, &TextBox::edited, box,
                     [named = text.called(label)](const QString& typed) { named.type(typed); });
    follow(*m_document, box, [box, text] { box->showText(text.get()); });
    add(label, box);
}

void Form::number(const QString& label, const Binding<std::optional<std::int64_t>>& number,
                  const QString& placeholder)
{
    QLineEdit* edit = input(label, {}, placeholder);
    edit->setValidator(new QRegularExpressionValidator(QRegularExpression("-?[0-9]{0,15}"), edit));
    QObject::connect(edit, &QLineEdit::textEdited, edit,
                     [named = number.called(label)](const QString& typed) { named.type(numberIn(typed)); });
    follow(*m_document, edit, [edit, number] {
        if (const std::optional<std::int64_t> now = number.get(); now != numberIn(edit->text()))
            edit->setText(now ? QString::number(*now) : QString());
    });
}

void Form::flag(const QString& label, const Binding<bool>& flag)
{
    auto* box = new QCheckBox(plainMenuText(label));
    box->setAccessibleName(label);
    box->setMinimumWidth(1);
    QObject::connect(box, &QCheckBox::clicked, box, [named = flag.called(label)](bool on) { named.set(on); });
    follow(*m_document, box, [box, flag] { box->setChecked(flag.get()); });
    add(box);
}

void Form::picker(const QString& label, const TextSource& present, const OptionSource& options)
{
    auto* box = new PickerBox(options);
    keepFresh(box, [box, present] { box->showChoice(present()); });
    add(label, box);
}

void Form::tags(const QString& label, const Binding<QStringList>& tags,
                const std::function<QStringList()>& suggestions)
{
    const auto build = [label, suggestions, named = tags.called(label)](Form& form) {
        auto* chips = new QWidget;
        auto* line = new FlowLayout(chips);
        const QStringList now = named.get();
        for (qsizetype index = 0; index < now.size(); ++index) {
            Button* chip = commandButton(removal(named, index, Tr::tr("Remove “%1”").arg(now[index])),
                                         Button::Look::Tinted);
            setPlainToolTip(chip, chip->text());
            chip->setText(now[index]);
            line->addWidget(chip);
        }
        const auto options = [named, suggestions] { return tagOptions(named, suggestions()); };
        Button* more = commandButton(picking(Tr::tr("Add"), options), Button::Look::Dashed);
        more->setAccessibleName(Tr::tr("Add to “%1”").arg(label));
        line->addWidget(more);
        form.add(label, chips);
    };
    section([tags] { return tags.get().join(u'\n'); }, build);
}

} // namespace clockmaker

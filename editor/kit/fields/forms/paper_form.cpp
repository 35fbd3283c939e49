#include "editor/kit/fields/forms/paper_form.h"

#include "core/analysis/paper/paper_stamps.h"
#include "core/base/tr.h"
#include "core/edits/paper_words.h"
#include "editor/kit/fields/field_remark.h"

#include <QAction>
#include <QTextEdit>

namespace clockmaker {
namespace {

struct PaperField {
    Paper::Slot slot;
    QString label;
    QString button{}; ///< What asks for a field that few parts need. Empty if it is always there.
};

QList<PaperField> stepPaperFields(const Step& step)
{
    using enum Paper::Slot;
    const bool hasOneRow = kindInfo(step.kind()).hasOneRow;
    //: A button that adds a field for the printed words of what is done.
    const QString result = hasOneRow ? QString() : Tr::tr("Result");
    return {{Title, Tr::tr("Printed heading")},
            {Result, Tr::tr("Printed result"), result},
            {Lead, Tr::tr("Printed under the heading"), hasOneRow ? Tr::tr("Subheading") : QString()},
            //: A button that adds a field for the dice as a box's heading shows them.
            {Dice, Tr::tr("Printed dice"), Tr::tr("Dice badge")}};
}

QList<PaperField> paperFieldsAt(const Design& design, const Place& place)
{
    using enum Paper::Slot;
    const PaperField footnote{Footnote, Tr::tr("Printed footnote"), Tr::tr("Footnote")};
    const Step* step = findStep(design, place.flow, place.step);
    if (place.item) {
        // The chart takes either for the part's words.
        const bool hasCondition =
            paperWordsAt(design, {{place}, When}) && !paperWordsAt(design, {{place}, Title});
        return {{hasCondition ? When : Title, Tr::tr("Printed words")}, footnote};
    }
    if (!step)
        return {{Title, Tr::tr("Printed heading")}, {Lead, Tr::tr("Printed under the heading")}, footnote};
    const PaperField next{Next, Tr::tr("Printed before the jump"), Tr::tr("Before the jump")};
    if (!place.row) {
        QList<PaperField> fields = stepPaperFields(*step);
        if (kindInfo(step->kind()).hasOneRow)
            fields << next;
        return fields << footnote;
    }
    return {{When, step->uses(RowField::Faces) ? Tr::tr("Printed faces") : Tr::tr("Printed condition")},
            {Result, Tr::tr("Printed result")},
            next,
            footnote};
}

/// The row of a step of a kind that has only one, whose fields are shown as the step's own.
std::optional<PaperOwner> onlyRowAt(const Design& design, const Place& place)
{
    const Step* step = findStep(design, place.flow, place.step);
    if (!step || !kindInfo(step->kind()).hasOneRow || step->rows.isEmpty())
        return std::nullopt;
    return PaperOwner{{place.flow, place.step, step->rows.first().id}};
}

/// Words that were typed on the page may be those of a step's only row.
PaperAddress addressOfField(const Design& design, const Place& place, Paper::Slot slot)
{
    const PaperAddress own{{place}, slot};
    const std::optional<PaperOwner> row = onlyRowAt(design, place);
    const bool isOfRow = row && !paperWordsAt(design, own) &&
                         (slot == Paper::Slot::Next || paperWordsAt(design, {*row, slot}));
    return isOfRow ? PaperAddress{*row, slot} : own;
}

template <class T>
Binding<T> bindPaper(Document& document, const Place& place, int field, const auto& read, const auto& write)
{
    const QString key = QStringLiteral("paper %1 %2 %3 %4 %5")
                            .arg(place.flow.value)
                            .arg(place.step.value)
                            .arg(place.row.value)
                            .arg(place.item.value)
                            .arg(field);
    return bindDesign(document).part<T>(key, read, write).within({.place = place});
}

/// An emptied field goes back to the generated words.
Binding<Text> bindPaperWords(Document& document, const PaperAddress& address)
{
    return bindPaper<Text>(
        document, address.owner.place, static_cast<int>(address.slot),
        [address](const Design& design) { return paperWordsAt(design, address).value_or(Text()); },
        [address](Design& design, const Text& words) {
            setPaperWords(design, address, words.isEmpty() ? std::nullopt : std::optional(words));
        });
}

void addClaimLink(Form& form, const QString& title, const std::function<void(Design&)>& edit)
{
    form.button(
            {title, [&document = form.document(), title, edit](QWidget*) { document.edit(title, edit); }, {}},
            Button::Look::Link)
        ->setRole(TextRole::Caption);
}

void addStaleMark(Form& form, const PaperOwner& owner, PaperClaim claim)
{
    const auto holds = [&document = form.document(), owner, claim] {
        const Paper* paper = paperOf(document.design(), owner);
        RuleDigests digests(document.design());
        return paper && isStale(digests, owner, *paper, claim);
    };
    form.when(holds, [owner, claim](Form& mark) {
        auto* remark = new FieldRemark(nullptr);
        mark.tight().add(remark);
        remark->showTrouble(claim ? Tr::tr("The rule has changed since these words were written.")
                                  : Tr::tr("The rule has changed since it was left off."));
        addClaimLink(mark, claim ? Tr::tr("The words are still right") : Tr::tr("Still leave it off"),
                     [owner, claim](Design& design) { stampClaim(design, owner, claim); });
    });
}

void addWordsField(Form& form, const PaperAddress& address, const QString& label)
{
    Document& document = form.document();
    form.text(label, bindPaperWords(document, address));
    form.when([&document, address] { return paperWordsAt(document.design(), address) == Text(); },
              [address](Form& blank) {
                  blank.tight().remark(Tr::tr("Nothing is printed here."));
                  addClaimLink(blank, Tr::tr("Use the generated words"),
                               [address](Design& design) { setPaperWords(design, address, std::nullopt); });
              });
    addStaleMark(form, address.owner, address.slot);
}

/// Puts the marks for bold round the selection, or else the word at the cursor; or takes them away.
void toggleBoldMarks(QTextEdit& box)
{
    const QString mark = QStringLiteral("**");
    const QString text = box.toPlainText();
    QTextCursor cursor = box.textCursor();
    if (!cursor.hasSelection())
        cursor.select(QTextCursor::WordUnderCursor);
    int start = cursor.selectionStart();
    int end = cursor.selectionEnd();
    if (text.first(start).endsWith(mark) && text.sliced(end).startsWith(mark)) {
        start -= 2;
        end += 2;
    }
    const QString chosen = text.sliced(start, end - start);
    const bool isBold = chosen.size() >= 4 && chosen.startsWith(mark) && chosen.endsWith(mark);
    const QString words = isBold ? chosen.sliced(2, chosen.size() - 4) : chosen;
    cursor.setPosition(start);
    cursor.setPosition(end, QTextCursor::KeepAnchor);
    cursor.insertText(isBold ? words : mark + words + mark);
    const int first = isBold ? start : start + 2;
    cursor.setPosition(first);
    cursor.setPosition(first + static_cast<int>(words.size()), QTextCursor::KeepAnchor);
    box.setTextCursor(cursor);
}

void addBoldKey(QWidget* group)
{
    QAction* bold = group->addAction(Tr::tr("Bold"), QKeySequence::Bold, group, [group] {
        if (auto* box = qobject_cast<QTextEdit*>(group->focusWidget()))
            toggleBoldMarks(*box);
    });
    bold->setShortcutContext(Qt::WidgetWithChildrenShortcut);
}

void addPaperGroup(Form& outer, const Place& place)
{
    Document& document = outer.document();
    auto* group = new QWidget;
    outer.add(group);
    addBoldKey(group);
    Form form(document, group);
    form.heading(Tr::tr("On paper"));
    form.remark(Tr::tr("An empty field prints the generated words. For bold, press Ctrl+B or type **."));
    QList<OptionalField> extras;
    for (const PaperField& field : paperFieldsAt(document.design(), place)) {
        const PaperAddress address = addressOfField(document.design(), place, field.slot);
        const auto build = [address, label = field.label](Form& part) {
            addWordsField(part, address, label);
        };
        const auto isUsed = [&document, address] {
            return paperWordsAt(document.design(), address).has_value();
        };
        if (field.button.isEmpty())
            build(form);
        else
            extras << OptionalField{field.button, isUsed, build};
    }
    form.extras(extras, {}, Button::Look::Link);
    if (place.flow) {
        form.flag(Tr::tr("Leave off the chart"), bindLeftOut(document, place));
        addStaleMark(form, {place}, std::nullopt);
    }
}

} // namespace

OptionalField paperExtra(Document& document, const Place& place)
{
    const auto isUsed = [&document, place] {
        const auto hasClaims = [&document](const PaperOwner& owner) {
            const Paper* paper = paperOf(document.design(), owner);
            return paper && !claimsOf(*paper).isEmpty();
        };
        const std::optional<PaperOwner> row = onlyRowAt(document.design(), place);
        return hasClaims({place}) || (row && hasClaims(*row));
    };
    return {Tr::tr("On paper"), isUsed, [place](Form& form) { addPaperGroup(form, place); }};
}

Binding<bool> bindLeftOut(Document& document, const Place& place)
{
    return bindPaper<bool>(
        document, place, -1,
        [place](const Design& design) {
            const Paper* paper = paperOf(design, {place});
            return paper && paper->isLeftOut;
        },
        [place](Design& design, bool isLeftOut) { setLeftOut(design, {place}, isLeftOut); });
}

} // namespace clockmaker

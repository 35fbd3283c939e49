#include "editor/design/outline/flow_text_editor.h"

#include "core/base/tr.h"
#include "core/edits/destinations.h"
#include "core/edits/rename.h"
#include "editor/kit/fields/forms/effect_form.h"
#include "editor/kit/fields/forms/exit_form.h"
#include "editor/kit/widgets/current_theme.h"
#include "editor/kit/widgets/keys.h"
#include "editor/kit/widgets/label.h"
#include "editor/kit/widgets/plain_text.h"

#include <QApplication>
#include <QKeyEvent>
#include <QLineEdit>
#include <QPlainTextEdit>

namespace clockmaker {
namespace {

void addEffectList(Form& form, const Binding<QList<Effect>>& effects)
{
    form.heading(Tr::tr("Effects"), {effectAddition(effects, Tr::tr("Add an effect"))});
    addEffects(form, effects);
}

/// A step's only row may leave its exit to the step.
bool hasOwnExit(const Step& step, RowId id)
{
    const Row* row = findById(step.rows, id);
    return row && (!kindInfo(step.kind()).hasOneRow || !row->exit.jumps.isEmpty() || row->exit.end ||
                   step.exit.isEmpty());
}

} // namespace

FlowTextEditor::FlowTextEditor(Document& document, const FlowTextLine& line, QWidget* parent)
    : Card(parent), m_document(document), m_step(bindStep(document, document.selection().flow, line.step)),
      m_lineFields(new QHBoxLayout), m_historyKept(document.undoStack()->index())
{
    setTone(Tone::Accent);
    // A click between the fields, or on a button, must not reach the list and close the editor.
    setAttribute(Qt::WA_NoMousePropagation);
    setFocusPolicy(Qt::ClickFocus);
    installEventFilter(this);
    add({m_lineFields});
    if (line.kind == FlowTextLine::Kind::Heading)
        addHeadingFields();
    else if (line.kind == FlowTextLine::Kind::Paragraph)
        addParagraphFields();
    else
        addRowFields(line.row);
    add({new Label(tr("Enter keeps it. Escape leaves it as it was."), TextRole::Secondary)});

    connect(qApp, &QApplication::focusChanged, this, [this](QWidget* old, QWidget* now) {
        if (now && isAncestorOf(old) && !isAncestorOf(now) && now->window() == window())
            finish(true);
    });
    connect(&document, &Document::changed, this, [this, step = line.step](const Change& change) {
        if (change.steps.size() == 1 && change.steps.first().id() == step)
            return;
        // The history does not count an edit until it has been made.
        const auto keep = [this](int index) { m_historyKept = index; };
        connect(m_document.undoStack(), &QUndoStack::indexChanged, this, keep, Qt::SingleShotConnection);
    });
}

void FlowTextEditor::addHeadingFields()
{
    const Step step = m_step.get();
    // It comes first, since renaming starts again from the document's design.
    addLine(Tr::tr("Number", "of a step"), step.label, 1,
            [this, id = step.id](Result<Design>& design, const QString& label) {
                design = renamed(*m_document.compiled(), {.step = id}, label);
            });
    setFocusProxy(addLine(Tr::tr("Title"), m_step[&Step::title], 6));
}

void FlowTextEditor::addParagraphFields()
{
    if (m_step.get().uses(RowField::Faces))
        addLine(Tr::tr("Dice"), m_step[&Step::rule].as<RollRule>()[&RollRule::dice][&Expression::text]);
    if (const Step step = m_step.get(); step.kind() == kindOf<EachRule>)
        addBranchField(Tr::tr("Each time, go to"), bodyJumps(step),
                       {.step = step.id, .branch = JumpSlot::Branch::Body});
    setFocusProxy(addProse(m_step[&Step::text][&Text::text]));
    Form pickers = addPickers();
    addEffectList(pickers, m_step[&Step::effects]);
}

/// With no row, those of the shared exit.
void FlowTextEditor::addRowFields(RowId id)
{
    const Step step = m_step.get();
    const Binding<Row> row = bindRow(m_step, id);
    if (const Binding<QList<Faces>> faces = row[&Row::faces];
        id && step.uses(RowField::Faces) && faces.get().size() <= 1) {
        addLine(
            Tr::tr("Faces"), faces.get().value(0).text, 1,
            [faces](Result<Design>& design, const QString& text) { faces.writeTo(*design, {Faces{text}}); });
    }
    if (id && !kindInfo(step.kind()).hasOneRow)
        addLine(Tr::tr("Label"), row[&Row::label], 3);
    if (id && step.uses(RowField::When))
        addLine(Tr::tr("Only if"), row[&Row::when][&Expression::text], 3);
    const Binding<Exit> exit = hasOwnExit(step, id) ? row[&Row::exit] : m_step[&Step::exit];
    addLine(Tr::tr("Go to"), destinationsOf(*m_document.flow(), exit.get()), 1,
            [this, id, flow = m_document.selection().flow](Result<Design>& design, const QString& text) {
                const Step now = m_step.readFrom(*design);
                setDestinations(*design, flow, now.id, hasOwnExit(now, id) ? id : RowId(), text);
            });
    if (id && step.uses(RowField::Percent) && !row.get().percent.isEmpty())
        addBranchField(Tr::tr("Or else go to"), row.get().otherwise,
                       {.step = step.id, .row = id, .branch = JumpSlot::Branch::Else});
    if (id)
        addProse(row[&Row::text][&Text::text]);

    Form both = addPickers().row();
    Form waits = both.column();
    addWaitFields(waits, exit);
    if (id) {
        Form effects = both.stretched(2).column();
        addEffectList(effects, row[&Row::effects]);
    }
}

void FlowTextEditor::addBranchField(const QString& caption, const QList<Jump>& jumps, JumpSlot slot)
{
    slot.jump = 0;
    const Flow& shown = *m_document.flow();
    addLine(caption, jumps.isEmpty() ? QString() : targetLabel(shown, jumps.first().to), 1,
            [slot, flow = shown.id](Result<Design>& design, const QString& text) {
                const QString label = text.trimmed();
                const Target target = findTarget(*findById(design->flows, flow), label);
                if (label.isEmpty())
                    unlink(*design, flow, slot);
                else if (target.step)
                    link(*design, flow, slot, target);
                else
                    design = Error{Tr::tr("This flow has no step or row “%1”.").arg(label)};
            });
}

QWidget* FlowTextEditor::addLine(const QString& caption, const QString& text, int stretch,
                                 const Writer& write)
{
    auto* field = new QLineEdit(text);
    field->installEventFilter(this);
    m_lineFields->addWidget(captioned(caption, field), stretch);
    m_writers << [field, text, write](Result<Design>& design) {
        if (field->text() != text)
            write(design, field->text());
    };
    if (!focusProxy())
        setFocusProxy(field);
    return field;
}

QWidget* FlowTextEditor::addLine(const QString& caption, const Binding<QString>& text, int stretch)
{
    return addLine(caption, text.get(), stretch,
                   [text](Result<Design>& design, const QString& typed) { text.writeTo(*design, typed); });
}

QWidget* FlowTextEditor::addProse(const Binding<QString>& text)
{
    auto* prose = new QPlainTextEdit(text.get());
    prose->setTabChangesFocus(true);
    prose->setFixedHeight(currentTheme().scaled(66));
    prose->moveCursor(QTextCursor::End);
    prose->installEventFilter(this);
    add({captioned(Tr::tr("What the player reads"), prose)});
    m_writers << [prose, text](Result<Design>& design) {
        if (prose->document()->isModified())
            text.writeTo(*design, typedText(*prose->document()));
    };
    return prose;
}

/// Unlike the typed fields, these edit the document at once.
Form FlowTextEditor::addPickers()
{
    auto* host = new QWidget;
    add({host});
    return {m_document, host};
}

void FlowTextEditor::open(const QRect& line)
{
    setGeometry(line);
    show();
    fitHeight();
    setFocus(Qt::ShortcutFocusReason);
}

void FlowTextEditor::finish(bool keep)
{
    if (std::exchange(m_finished, true))
        return;
    if (isAncestorOf(QApplication::focusWidget()))
        parentWidget()->setFocus();
    hide();
    deleteLater();
    if (!keep) {
        m_document.undoStack()->setIndex(std::min(m_historyKept, m_document.undoStack()->index()));
        return;
    }
    Result<Design> edited = m_document.design();
    for (const auto& write : std::as_const(m_writers)) {
        write(edited);
        if (!edited) {
            m_document.tell(edited.error().message);
            return;
        }
    }
    m_document.edit(tr("Edit the outline"), [&edited](Design& design) { design = *edited; });
}

bool FlowTextEditor::event(QEvent* event)
{
    const bool handled = Card::event(event);
    if (event->type() == QEvent::LayoutRequest)
        fitHeight();
    return handled;
}

void FlowTextEditor::fitHeight()
{
    const int needed = hasHeightForWidth() ? heightForWidth(width()) : sizeHint().height();
    setGeometry(x(), std::max(0, std::min(y(), parentWidget()->height() - needed)), width(), needed);
}

bool FlowTextEditor::eventFilter(QObject* /*watched*/, QEvent* event)
{
    if (event->type() != QEvent::KeyPress)
        return false;
    const auto* press = static_cast<QKeyEvent*>(event);
    const bool enter = isEnter(press->key()) && !press->modifiers().testFlag(Qt::ShiftModifier);
    if (!enter && press->key() != Qt::Key_Escape)
        return false;
    finish(enter);
    return true;
}

} // namespace clockmaker

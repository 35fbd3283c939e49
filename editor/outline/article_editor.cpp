#include "editor/outline/article_editor.h"

#include "editor/widgets/label.h"

#include <QApplication>
#include <QKeyEvent>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QVBoxLayout>

namespace clockmaker {

ArticleEditor::ArticleEditor(QList<ArticleField> fields, QWidget* parent)
    : Card(parent), m_fields(std::move(fields))
{
    setTone(Tone::Accent);
    auto* row = new QHBoxLayout;
    column()->addLayout(row);
    for (const ArticleField& field : std::as_const(m_fields)) {
        QWidget* control = nullptr;
        if (field.isProse()) {
            auto* prose = new QPlainTextEdit(field.value);
            prose->setTabChangesFocus(true);
            prose->setFixedHeight(presentTheme().scaled(66));
            prose->moveCursor(QTextCursor::End);
            m_typed << [prose, old = field.value] {
                return prose->document()->isModified() ? prose->toPlainText() : old;
            };
            column()->addWidget(captioned(field.caption, prose));
            control = prose;
        } else {
            auto* line = new QLineEdit(field.value);
            m_typed << [line] { return line->text(); };
            row->addWidget(captioned(field.caption, line), field.stretch);
            control = line;
        }
        control->installEventFilter(this);
        if (!focusProxy() || field.kind == ArticleField::Kind::Title ||
            field.kind == ArticleField::Kind::StepText)
            setFocusProxy(control);
    }
    column()->addWidget(new Label(tr("Enter keeps it. Escape leaves it as it was."), TextRole::Secondary));
    connect(qApp, &QApplication::focusChanged, this, [this](QWidget* old, QWidget* now) {
        if (now && isAncestorOf(old) && !isAncestorOf(now) && now->window() == window())
            finish(true);
    });
}

void ArticleEditor::finish(bool keep)
{
    if (std::exchange(m_finished, true))
        return;
    QList<ArticleField> changed;
    for (qsizetype index = 0; keep && index < m_fields.size(); ++index) {
        if (const QString typed = m_typed.at(index)(); typed != m_fields.at(index).value)
            changed.emplaceBack(m_fields.at(index)).value = typed;
    }
    if (isAncestorOf(QApplication::focusWidget()))
        parentWidget()->setFocus();
    hide();
    deleteLater();
    emit finished(changed);
}

bool ArticleEditor::eventFilter(QObject* /*watched*/, QEvent* event)
{
    if (event->type() != QEvent::KeyPress)
        return false;
    const auto* press = static_cast<QKeyEvent*>(event);
    const bool enter = (press->key() == Qt::Key_Return || press->key() == Qt::Key_Enter) &&
                       !press->modifiers().testFlag(Qt::ShiftModifier);
    if (!enter && press->key() != Qt::Key_Escape)
        return false;
    finish(enter);
    return true;
}

} // namespace clockmaker

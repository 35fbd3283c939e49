#include "editor/kit/game/value_change.h"

#include "editor/kit/game/scene_text.h"
#include "editor/kit/widgets/current_theme.h"
#include "editor/kit/widgets/layout.h"
#include "editor/kit/widgets/plain_text.h"

#include <QLineEdit>
#include <QMenu>

namespace clockmaker {
namespace {

void offerValues(QWidget* anchor, const QRect& area, const scene::ValueColumn& column,
                 const scene::PieceValue& value, const ValueTaker& take)
{
    auto* menu = new QMenu(anchor);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    menu->setAccessibleName(toQt(column.title));
    QAction* present = nullptr;
    for (const scene::ValueColumn::Choice& choice : column.choices) {
        QAction* action = menu->addAction(plainMenuText(toQt(choice.label)));
        action->setCheckable(true);
        action->setChecked(choice.value == value.written);
        if (action->isChecked())
            present = action;
        else
            QObject::connect(action, &QAction::triggered, anchor, [take, choice] { take(choice.value); });
    }
    menu->popup(anchor->mapToGlobal(area.bottomLeft()));
    menu->setActiveAction(present);
}

void offerTyping(QWidget* anchor, const QRect& area, const scene::ValueColumn& column,
                 const scene::PieceValue& value, const ValueTaker& take, const QString& typed)
{
    auto* popup = new QWidget(anchor, Qt::Popup);
    popup->setAttribute(Qt::WA_DeleteOnClose);
    auto* field = new QLineEdit(typed.isEmpty() ? toQt(value.written) : typed);
    field->setAccessibleName(toQt(column.title));
    popup->setLayout(hbox({field}));
    QObject::connect(field, &QLineEdit::returnPressed, anchor, [popup, field, take, before = value.written] {
        popup->close();
        if (const std::string given = field->text().trimmed().toStdString(); given != before)
            take(given);
    });
    const int width = currentTheme().scaled(column.kind == scene::ValueColumn::Kind::Number ? 64 : 220);
    popup->setFixedSize(width, field->sizeHint().height());
    popup->move(anchor->mapToGlobal(
        QPoint(std::max(0, area.center().x() - (width / 2)), area.center().y() - (popup->height() / 2))));
    popup->show();
    field->setFocus();
    if (typed.isEmpty())
        field->selectAll();
}

} // namespace

void askForChange(QWidget* anchor, const QRect& area, const scene::ValueColumn& column,
                  const scene::PieceValue& value, const ValueTaker& take, const QString& typed)
{
    // The game refuses any change to an unseen value, and says why.
    if (value.isUnseen)
        take({});
    else if (column.kind == scene::ValueColumn::Kind::YesNo)
        take(value.number == 1 ? "no" : "yes");
    else if (column.kind == scene::ValueColumn::Kind::OneOf)
        offerValues(anchor, area, column, value, take);
    else
        offerTyping(anchor, area, column, value, take, typed);
}

} // namespace clockmaker

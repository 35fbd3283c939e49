#include "editor/kit/fields/list_form.h"

#include "core/base/tr.h"
#include "editor/kit/widgets/card.h"
#include "editor/kit/widgets/chip.h"
#include "editor/kit/widgets/label.h"

namespace clockmaker {
namespace {

/// Which card of a list is open. It outlives the cards.
struct OpenCard {
    qsizetype index = -1;
    qsizetype count = 0;
};

QList<FormCommand> cardCommands(const ListAccess& list, qsizetype index,
                                const std::shared_ptr<OpenCard>& open)
{
    QList<FormCommand> commands = movingCommands(index, list.count(), [=](qsizetype from, qsizetype to) {
        open->index = open->index == from ? to : -1;
        list.move(from, to);
    });
    return commands << FormCommand{Tr::tr("Remove"), [=](QWidget*) { list.remove(index); }, "delete"};
}

void addCard(Form& form, const ListAccess& list, qsizetype index, const std::shared_ptr<OpenCard>& open)
{
    const bool isOpen = open->index == index;
    auto* card = new Card;
    card->setClickable(true);
    card->column()->setContentsMargins(Theme::gap, 2, isOpen ? Theme::gap : 2, isOpen ? Theme::gap : 2);
    form.add(card);
    auto* content = new QWidget(card);
    content->setCursor(isOpen ? Qt::ArrowCursor : Qt::PointingHandCursor);
    card->column()->addWidget(content);
    Form inside(form.document(), content);

    Form top = inside.row().tight();
    Label* summary = paragraph({});
    summary->setMinimumWidth(1);
    top.add(new Glyph(isOpen ? "chevron-down" : "chevron-right", Tone::Secondary, 12));
    top.add(summary, 1);
    top.menu(Tr::tr("More"), [=] { return cardCommands(list, index, open); });
    follow(form.document(), summary, [=] {
        summary->setText(list.summary(index));
        card->setAccessibleName(summary->text());
    });
    if (isOpen) {
        auto* fields = new QWidget;
        // A click between the fields must not reach the card and close it.
        fields->setAttribute(Qt::WA_NoMousePropagation);
        inside.add(fields);
        Form body(form.document(), fields);
        list.build(body, index);
    }
    QObject::connect(card, &Card::clicked, card, [=] {
        open->index = isOpen ? -1 : index;
        qobject_cast<Section*>(card->parentWidget()->parentWidget())->refresh();
    });
}

} // namespace

void addCards(Form& form, const ListAccess& list)
{
    const auto open = std::make_shared<OpenCard>(OpenCard{.count = list.count()});
    const auto shape = [list, open] {
        const qsizetype count = list.count();
        if (count != open->count)
            open->index = count > open->count ? count - 1 : -1;
        open->count = count;
        return QString::number(count) + u'/' + QString::number(open->index);
    };
    form.section(shape, [list, open](Form& cards) {
        cards.tight();
        for (qsizetype index = 0; index < open->count; ++index)
            addCard(cards, list, index, open);
    });
}

QList<FormCommand> movingCommands(qsizetype index, qsizetype count, const ListMove& move)
{
    QList<FormCommand> commands;
    if (index > 0)
        commands << FormCommand{Tr::tr("Move up"), [=](QWidget*) { move(index, index - 1); }, "arrow-up"};
    if (index + 1 < count)
        commands << FormCommand{Tr::tr("Move down"), [=](QWidget*) { move(index, index + 1); }, "arrow-down"};
    return commands;
}

} // namespace clockmaker

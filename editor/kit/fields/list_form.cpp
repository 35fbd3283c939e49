#include "editor/kit/fields/list_form.h"

#include "core/base/tr.h"
#include "editor/kit/fields/card_drag.h"
#include "editor/kit/widgets/card.h"
#include "editor/kit/widgets/chip.h"
#include "editor/kit/widgets/label.h"

#include <QAction>
#include <QApplication>
#include <QPointer>

namespace clockmaker {
namespace {

constexpr QLatin1String openFieldsName("open-card-fields");

/// What the cards of one list share. It outlives them.
struct CardList {
    ListAccess access;
    qsizetype count = 0;
    qsizetype open = -1;
    qsizetype added = -1; ///< Where an element is being inserted. Others are taken to be appended.
    int moves = 0;        ///< Part of the shape, since other elements need other fields.
    QPointer<Section> section;

    void focus(qsizetype index) const
    {
        const QWidget* content = section ? section->content() : nullptr;
        const QList<Card*> cards =
            content ? content->findChildren<Card*>(Qt::FindDirectChildrenOnly) : QList<Card*>();
        if (!cards.isEmpty())
            focusAndShow(cards[std::min(index, cards.size() - 1)]);
    }

    void move(qsizetype from, qsizetype to)
    {
        open = open == from ? to : -1;
        ++moves;
        access.move(from, to);
        section->refresh();
        focus(to);
    }

    void insert(qsizetype index, const std::function<void()>& edit)
    {
        added = index;
        edit();
        added = -1;
        focus(index);
    }
};

QList<FormCommand> cardCommands(const std::shared_ptr<CardList>& list, qsizetype index)
{
    const ListAccess& access = list->access;
    QList<FormCommand> commands =
        movingCommands(index, access.count(), [list](qsizetype from, qsizetype to) { list->move(from, to); });
    for (FormCommand& command : commands)
        command.keys = Qt::ALT | (command.icon == u"arrow-up" ? Qt::Key_Up : Qt::Key_Down);
    const auto remove = [=](QWidget*) {
        list->access.remove(index);
        list->focus(index);
    };
    if (access.copy) {
        const auto duplicate = [=](QWidget*) {
            list->insert(index + 1, [=] { list->access.duplicate(index); });
        };
        const auto copy = [=](QWidget*) { list->access.copy(index); };
        const auto cut = [=](QWidget* anchor) {
            copy(anchor);
            remove(anchor);
        };
        const auto paste = [=](QWidget*) { list->insert(index + 1, [=] { list->access.paste(index + 1); }); };
        commands << FormCommand{Tr::tr("Duplicate"), duplicate, "copy", {}, Qt::CTRL | Qt::Key_D}
                 << FormCommand{Tr::tr("Cut"), cut, "cut", {}, QKeySequence::Cut}
                 << FormCommand{Tr::tr("Copy"), copy, "copy", {}, QKeySequence::Copy}
                 << FormCommand{Tr::tr("Paste below"), paste, "paste", {}, QKeySequence::Paste};
    }
    return commands << FormCommand{Tr::tr("Remove"), remove, "delete", {}, QKeySequence(Qt::Key_Delete)};
}

void addCard(Form& form, const std::shared_ptr<CardList>& list, qsizetype index)
{
    const bool isOpen = list->open == index;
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
    summary->setContentsMargins(0, Theme::smallGap, 0, Theme::smallGap);
    top.add(new Glyph(isOpen ? "chevron-down" : "chevron-right", Tone::Secondary, 12));
    top.add(summary, 1);
    top.menu(Tr::tr("More"), [=] { return cardCommands(list, index); });
    follow(form.document(), summary, [=] {
        summary->setText(list->access.summary(index));
        card->setAccessibleName(summary->text());
    });
    if (isOpen) {
        auto* fields = new QWidget;
        fields->setObjectName(openFieldsName);
        // A click between the fields must not reach the card and close it.
        fields->setAttribute(Qt::WA_NoMousePropagation);
        inside.add(fields);
        Form body(form.document(), fields);
        list->access.build(body, index);
    }

    QObject::connect(card, &Card::clicked, card, [=] {
        list->open = isOpen ? -1 : index;
        list->section->refresh();
        list->focus(index);
    });
    for (const FormCommand& command : cardCommands(list, index))
        card->addAction(command.title, command.keys, card, [card, run = command.run] { run(card); })
            ->setShortcutContext(Qt::WidgetShortcut);
    enableCardDragging(card, [list](qsizetype from, qsizetype to) { list->move(from, to); });
}

} // namespace

void addCards(Form& form, const ListAccess& access)
{
    const auto list = std::make_shared<CardList>(CardList{.access = access, .count = access.count()});
    const auto shape = [list] {
        const qsizetype count = list->access.count();
        if (count != list->count)
            list->open = count < list->count ? -1 : (list->added < 0 ? count - 1 : list->added);
        list->count = count;
        return QString("%1/%2/%3").arg(count).arg(list->open).arg(list->moves);
    };
    list->section = form.section(shape, [list](Form& cards) {
        cards.tight();
        for (qsizetype index = 0; index < list->count; ++index)
            addCard(cards, list, index);
    });
    list->section->setObjectName(access.key);
}

void focusAddedCard(const QWidget* near, const QString& listKey)
{
    for (near = near ? near : QApplication::activeWindow(); near; near = near->parentWidget()) {
        for (const Section* list : near->findChildren<Section*>(listKey)) {
            if (auto* fields = list->content()->findChild<QWidget*>(openFieldsName);
                fields && list->isVisible()) {
                focusFirstFieldOf(fields);
                return;
            }
        }
    }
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

#include "editor/campaign/welcome_page.h"

#include "core/model/dashboard.h"
#include "core/model/design.h"
#include "editor/kit/widgets/button.h"
#include "editor/kit/widgets/card.h"
#include "editor/kit/widgets/label.h"
#include "editor/kit/widgets/surface.h"

#include <QScrollArea>
#include <QVBoxLayout>

namespace clockmaker::campaign {

WelcomePage::WelcomePage(QAction* newCampaign, QAction* arrange, QWidget* parent)
    : QWidget(parent), m_title(paragraph({}, TextRole::Heading)), m_words(paragraph({}, TextRole::Row)),
      m_credit(paragraph({}, TextRole::Secondary)), m_begin(new Button(newCampaign)),
      m_arrange(new Button(arrange))
{
    constexpr int padding = 2 * Theme::gutter;
    auto* card = new Card;
    auto* buttons = new QHBoxLayout;
    buttons->setSpacing(Theme::gap);
    buttons->addWidget(m_begin);
    buttons->addWidget(m_arrange);
    buttons->addStretch();
    card->column()->setContentsMargins(padding, padding, padding, padding);
    card->column()->setSpacing(Theme::gutter);
    for (QWidget* part : {m_title, m_words, m_credit})
        card->column()->addWidget(part);
    card->column()->addLayout(buttons);

    auto* content = new QWidget;
    auto* grid = new QGridLayout(content);
    grid->addWidget(card, 1, 1);
    grid->setRowStretch(0, 1);
    grid->setRowStretch(2, 2);
    for (const auto& [column, share] : {std::pair(0, 1), {1, 3}, {2, 1}})
        grid->setColumnStretch(column, share);
    (new QVBoxLayout(this))->addWidget(scrolling(content));
}

void WelcomePage::present(const Design& design, bool hasGame)
{
    const bool hasPages = !design.dashboard->pages.isEmpty();
    QStringList words{design.summary, QString(design.note).replace(u'\n', "\n\n")};
    words.removeAll(QString());
    m_title->setText(hasPages ? design.title : tr("This design has no dashboard yet"));
    m_words->setText(hasPages ? words.join("\n\n")
                              : tr("A dashboard shows a long game at a glance, with a map, relations, "
                                   "envoys, dispatches, charts or "
                                   "hit sheets. Add the panels that you want, and tell each which of your "
                                   "sheets, columns and actions to use."));
    m_credit->setText(design.credit);
    m_credit->setVisible(hasPages && !design.credit.isEmpty());
    m_begin->setVisible(!hasGame);
    m_begin->setLook(hasPages ? Button::Look::Filled : Button::Look::Outline);
    m_arrange->setLook(hasPages ? Button::Look::Outline : Button::Look::Filled);
}

} // namespace clockmaker::campaign

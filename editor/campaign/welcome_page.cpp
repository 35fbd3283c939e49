#include "editor/campaign/welcome_page.h"

#include "core/model/dashboard.h"
#include "core/model/design.h"
#include "editor/kit/widgets/button.h"
#include "editor/kit/widgets/card.h"
#include "editor/kit/widgets/label.h"
#include "editor/kit/widgets/layout.h"
#include "editor/kit/widgets/surface.h"

#include <QScrollArea>

namespace clockmaker::campaign {

WelcomePage::WelcomePage(QAction* newCampaign, QAction* arrange, QWidget* parent)
    : QWidget(parent), m_title(paragraph({}, TextRole::Heading)), m_words(paragraph({}, TextRole::Row)),
      m_credit(paragraph({}, TextRole::Secondary)), m_begin(new Button(newCampaign)),
      m_arrange(new Button(arrange))
{
    auto* card = new Card;
    card->setSpacing(Theme::gutter, padding(2 * Theme::gutter));
    card->add({m_title, m_words, m_credit, hbox({m_begin, m_arrange, Stretch{}})});
    QLayout* page = vbox({Stretch{}, hbox({Stretch{}, {card, 3}, Stretch{}}), Stretch{2}}, Theme::gap,
                         padding(Theme::gutter));
    setLayout(vbox({scrolling(page)}, 0, padding(Theme::gutter)));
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
    m_credit->setTextOrHide(hasPages ? design.credit : QString());
    m_begin->setVisible(!hasGame);
    m_begin->setLook(hasPages ? Button::Look::Filled : Button::Look::Outline);
    m_arrange->setLook(hasPages ? Button::Look::Outline : Button::Look::Filled);
}

} // namespace clockmaker::campaign

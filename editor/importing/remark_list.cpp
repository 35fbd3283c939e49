#include "editor/importing/remark_list.h"

#include "editor/kit/widgets/button.h"
#include "editor/kit/widgets/card.h"
#include "editor/kit/widgets/chip.h"
#include "editor/kit/widgets/current_theme.h"
#include "editor/kit/widgets/label.h"
#include "editor/kit/widgets/layout.h"
#include "editor/kit/widgets/section_heading.h"
#include "editor/kit/widgets/surface.h"

#include <QComboBox>
#include <QScrollArea>
#include <QTimer>

namespace clockmaker {

using importing::Remark;

Tone toneOfRemark(Remark::Kind kind)
{
    return kind == Remark::Kind::Fault   ? Tone::Trouble
           : kind == Remark::Kind::Guess ? Tone::Accent
                                         : Tone::Caution;
}

RemarkList::RemarkList(QWidget* parent)
    : QWidget(parent), m_heading(new SectionHeading(tr("To look over"), TextRole::PanelTitle)),
      m_cards(vbox())
{
    m_heading->setMinimumHeight(currentTheme().controlHeight());
    setLayout(vbox({m_heading, {scrolling(m_cards), 1}}));
}

void RemarkList::setRemarks(const QList<Remark>& remarks, bool wasRead)
{
    m_remarks = remarks;
    std::ranges::stable_sort(m_remarks, {}, &Remark::kind);
    m_heading->setRemark(remarks.isEmpty() ? QString() : locale().toString(remarks.size()));
    listRemarks();
    if (remarks.isEmpty()) {
        const QString words = wasRead ? tr("Nothing was guessed or left out.")
                                      : tr("Guesses, faults and anything left out will be listed here.");
        m_cards->insertWidget(0, paragraph(words, TextRole::Secondary));
    }
}

void RemarkList::listRemarks()
{
    clearLayout(m_cards);
    for (const Remark& remark : m_remarks.mid(0, m_listed))
        m_cards->addWidget(newCard(remark));
    if (m_remarks.size() > m_listed) {
        auto* more = new Button(tr("Show more"), Button::Look::Link);
        connect(more, &Button::clicked, this, [this] {
            m_listed += pageSize;
            listRemarks();
        });
        m_cards->addWidget(more);
    }
    m_cards->addStretch();
    m_lastCorrected.clear();
}

QWidget* RemarkList::newCard(const Remark& remark)
{
    const QStringList titles{tr("Fault in the source"), tr("Guess"), tr("Left out"), tr("Kept as text")};
    const QStringList icons{"warning", "help", "ban", "text"};
    const auto kind = static_cast<int>(remark.kind);
    QHBoxLayout* top = hbox({new Chip(titles[kind], toneOfRemark(remark.kind), icons[kind]), Stretch{}});
    if (remark.line > 0)
        top->addWidget(new Label(tr("Line %L1").arg(remark.line), TextRole::Secondary));

    auto* card = new Card;
    card->setAccessibleName(remark.message);
    card->setClickable(true);
    card->add({top, paragraph(remark.message)});
    if (remark.kind == Remark::Kind::Guess)
        card->column()->addWidget(newInterpretations(remark));
    connect(card, &Card::clicked, this, [this, remark] { emit chosen(remark); });
    return card;
}

QWidget* RemarkList::newInterpretations(const Remark& remark)
{
    auto* interpretations = new QComboBox;
    if (remark.key == m_lastCorrected)
        QTimer::singleShot(0, interpretations, [interpretations] { interpretations->setFocus(); });
    interpretations->setAccessibleName(tr("Read it as"));
    interpretations->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    interpretations->setEditable(remark.takesAnyDice);
    if (remark.takesAnyDice)
        interpretations->setToolTip(tr("Pick the dice, or type your own and press Enter."));
    for (const importing::Interpretation& interpretation : remark.interpretations)
        interpretations->addItem(interpretation.title, interpretation.value);
    if (interpretations->findData(remark.value) < 0)
        interpretations->addItem(remark.value, remark.value);
    interpretations->setCurrentIndex(interpretations->findData(remark.value));
    connect(interpretations, &QComboBox::activated, this,
            [this, interpretations, key = remark.key](int index) {
                const QVariant value = interpretations->itemData(index);
                m_lastCorrected = key;
                emit corrected(key, value.isValid() ? value.toString()
                                                    : interpretations->itemText(index).trimmed());
            });
    return interpretations;
}

} // namespace clockmaker

#include "editor/campaign/forms/party_list.h"

#include "editor/kit/widgets/label.h"
#include "editor/kit/widgets/layout.h"
#include "editor/kit/widgets/present_theme.h"

#include <QColorDialog>
#include <QComboBox>
#include <QGridLayout>
#include <QLineEdit>
#include <QPixmap>
#include <QToolButton>

namespace clockmaker::campaign {
namespace {

/// Hues that stay far apart however many are asked for.
QString colourForPosition(int index)
{
    constexpr int goldenAngle = 137;
    return QColor::fromHsl(index * goldenAngle % 360, 150, 105).name();
}

} // namespace

PartyList::PartyList(SetUp& setUp, const BoundPage& page, QWidget* parent)
    : QWidget(parent), m_setUp(setUp), m_page(page), m_grid(new QGridLayout)
{
    setLayout(vbox({m_grid, Stretch{0}}));
    m_grid->setColumnStretch(1, 2);
    m_grid->setColumnStretch(2, 1);
    m_grid->setColumnStretch(3, 1);
    present();
}

void PartyList::present()
{
    constexpr int longestName = 60;
    clearLayout(m_grid);
    const auto place = [this](QWidget* field, int index, int column, const QString& caption) {
        if (index == 0)
            m_grid->addWidget(new Label(caption, TextRole::Caption), 0, column);
        field->setAccessibleName(tr("%1 %2", "a caption and a line's number").arg(caption).arg(index + 1));
        m_grid->addWidget(field, index + 1, column);
    };
    for (int index = 0; index < m_setUp.parties.size(); ++index) {
        const SetUp::Party party = m_setUp.parties[index];
        if (m_page.find(Role::PartyColour))
            place(colourButton(index), index, 0, tr("Colour"));
        auto* name = new QLineEdit(party.name);
        name->setMaxLength(longestName);
        connect(name, &QLineEdit::textEdited, this,
                [this, index](const QString& text) { m_setUp.parties[index].name = text; });
        place(name, index, 1, tr("Name"));
        if (m_page.find(Role::PartyPlayed)) {
            auto* player = new QComboBox;
            player->addItems({tr("The program"), tr("You")});
            player->setCurrentIndex(party.played ? 1 : 0);
            connect(player, &QComboBox::currentIndexChanged, this,
                    [this, index](int choice) { m_setUp.parties[index].played = choice == 1; });
            place(player, index, 2, tr("Played by"));
        }
        if (m_page.find(Role::EnvoyDie)) {
            auto* dice = new QLineEdit(party.dice);
            connect(dice, &QLineEdit::textEdited, this,
                    [this, index](const QString& text) { m_setUp.parties[index].dice = text; });
            place(dice, index, 3, tr("%1, by their dice").arg(m_page.find(Role::Envoys)->label));
        }
    }
}

QWidget* PartyList::colourButton(int index)
{
    auto* button = new QToolButton;
    const auto take = [this, button, index](const QColor& colour) {
        m_setUp.parties[index].colour = colour.name();
        QPixmap swatch(presentTheme().scaled(32), presentTheme().scaled(18));
        swatch.fill(colour);
        button->setIcon(swatch);
        button->setIconSize(swatch.size());
    };
    const QColor given(m_setUp.parties[index].colour);
    take(given.isValid() ? given : QColor(colourForPosition(index)));
    connect(button, &QToolButton::clicked, this, [this, index, take] {
        if (const QColor chosen = QColorDialog::getColor(QColor(m_setUp.parties[index].colour), this);
            chosen.isValid())
            take(chosen);
    });
    return button;
}

} // namespace clockmaker::campaign

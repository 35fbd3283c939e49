#include "editor/play/notices.h"

#include "editor/document/open_game.h"
#include "editor/kit/game/inline_form.h"
#include "editor/kit/widgets/button.h"
#include "editor/kit/widgets/inline_message.h"
#include "editor/kit/widgets/layout.h"

#include <QAction>

namespace clockmaker {

Notices::Notices(OpenGame& game, InlineForm& form, QWidget* parent)
    : QWidget(parent), m_game(game), m_form(form), m_told(new InlineMessage), m_rewound(new InlineMessage),
      m_edited(new InlineMessage), m_fresh(new QAction(tr("Take fresh dice"), this)),
      m_adopt(new QAction(tr("Adopt the edited design…"), this))
{
    // On the parent, as this widget is hidden while it has nothing to say.
    parent->addActions({m_fresh, m_adopt});
    m_fresh->setShortcut(Qt::CTRL | Qt::Key_R);
    m_adopt->setShortcut(Qt::CTRL | Qt::Key_U);
    m_adopt->setIconText(tr("Adopt it…"));
    auto* keep = new Button(tr("Keep the old rules"), Button::Look::Flat);
    m_rewound->addControl(new Button(m_fresh));
    m_edited->addControl(new Button(m_adopt));
    m_edited->addControl(keep);
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Maximum);
    setLayout(vbox({m_told, m_rewound, m_edited}));

    connect(m_fresh, &QAction::triggered, &m_game, &OpenGame::takeFreshDice);
    connect(m_adopt, &QAction::triggered, this, &Notices::askAdoption);
    connect(&game.project().document(), &Document::changed, this, [this] { m_declinedIn = {}; });
    connect(keep, &Button::clicked, this, [this] {
        m_declinedIn = m_game.id();
        present();
    });
}

void Notices::present()
{
    m_told->clear();
    QString rewound;
    if (const std::optional<QStringList>& lines = m_game.putBack()) {
        rewound = lines->isEmpty() ? tr("Rewound. The program’s dice will repeat.")
                                   : tr("Rewound: see below what to put back. The dice will repeat.");
    }
    m_rewound->showMessage(rewound, Tone::Accent);
    const bool behind = m_game.isBehindDesign();
    m_adopt->setEnabled(behind);
    m_edited->showMessage(behind && m_declinedIn != m_game.id()
                              ? tr("The design has been edited. This game is still under its old rules.")
                              : QString(),
                          Tone::Caution);
    setVisible(!m_rewound->isHidden() || !m_edited->isHidden());
}

void Notices::tell(const QString& message)
{
    m_told->showMessage(message, Tone::Caution);
    show();
}

void Notices::askAdoption()
{
    const QStringList stranded = m_game.game()->strandedBy(m_game.designToAdopt());
    const QString title = stranded.isEmpty() ? tr("Go on under the edited design? Nothing will be stranded.")
                                             : tr("Go on under the edited design? This will be stranded:");
    m_form.ask(title, {}, tr("Adopt"),
               [this](const QStringList& /*values*/) { return m_game.adoptDesign(); });
    m_form.list(stranded);
}

} // namespace clockmaker

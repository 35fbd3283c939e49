#include "editor/design/tools/used_designs_dialog.h"

#include "core/edits/embedding.h"
#include "core/edits/parts.h"
#include "core/edits/pictures.h"
#include "core/formats/text_form/examples.h"
#include "core/storage/design_source.h"
#include "editor/document/document.h"
#include "editor/kit/widgets/button.h"
#include "editor/kit/widgets/card.h"
#include "editor/kit/widgets/file_choice.h"
#include "editor/kit/widgets/inline_message.h"
#include "editor/kit/widgets/layout.h"
#include "editor/kit/widgets/plain_text.h"
#include "editor/kit/widgets/section_heading.h"
#include "editor/kit/widgets/surface.h"

#include <QFileInfo>
#include <QMenu>
#include <QScrollArea>

namespace clockmaker {

UsedDesignsDialog::UsedDesignsDialog(Document& document, QWidget* parent)
    : Dialog(parent), m_document(document), m_used(vbox()), m_message(new InlineMessage)
{
    setWindowTitle(tr("Use another design"));
    auto* examples = new QMenu(this);
    for (const ExampleInfo& example : listExamples())
        examples->addAction(plainMenuText(example.title), this,
                            [this, name = example.name] { use(examplePrefix + name); });
    auto* fromExample = new Button(tr("Use an example"), Button::Look::Outline, "book");
    fromExample->setMenu(examples);
    const auto browse = [this] {
        const QString file = askFileToOpen(this, windowTitle(), tr("Designs (*.clockmaker *.yaml *.yml)"));
        if (!file.isEmpty())
            use(file);
    };
    Button* fromFile = newButton(tr("Use a file"), this, browse, Button::Look::Outline, "folder");
    Label* advice =
        paragraph(tr("Its flows, sheets and other parts are copied into this design, whose steps can "
                     "then run them. A part of your own takes the place of one with the same name. "
                     "Use a design again to bring its copy up to date."));
    setContent({advice,
                m_message,
                {scrolling(m_used), 1},
                hbox({fromExample, fromFile, Stretch{}, newRejectButton(tr("Close"))})},
               {540, 380});

    connect(&document, &Document::changed, this, &UsedDesignsDialog::listUsed);
    listUsed();
}

void UsedDesignsDialog::use(const QString& file)
{
    const Result<DesignSource> used = loadDesign(file);
    m_message->showMessage(used ? QString() : used.error().toString());
    if (!used)
        return;
    const QString name = file.startsWith(examplePrefix) ? file : QFileInfo(file).fileName();
    Design host = m_document.design();
    removeEmbeddedDesign(host, name);
    if (const Failure failure = checkRoomForPicturesOf(host, used->design)) {
        m_message->showMessage(failure->message);
        return;
    }
    m_document.edit(tr("Use another design"),
                    [&](Design& design) { embedDesign(design, used->design, name); });
}

void UsedDesignsDialog::listUsed()
{
    clearLayout(m_used);
    const QList<PartSummary> parts = partsOf(m_document.design());
    for (const UsedDesign& used : m_document.design().uses) {
        const auto remove = [this, name = used.name] {
            m_document.edit(tr("Stop using a design"),
                            [&name](Design& design) { removeEmbeddedDesign(design, name); });
        };
        auto* heading = new SectionHeading(humanised(QString(used.name).remove(examplePrefix)));
        heading->setRemark(tr("Parts: %1").arg(std::ranges::count(parts, used.name, &PartSummary::origin)));
        heading->addControl(newButton(tr("Stop using it"), this, remove, Button::Look::Link));
        auto* card = new Card;
        card->add({heading, used.credit.isEmpty() ? nullptr : paragraph(used.credit, TextRole::Secondary)});
        m_used->addWidget(card);
    }
    if (m_document.design().uses.isEmpty())
        m_used->addWidget(new Label(tr("This design uses no other."), TextRole::Secondary));
    m_used->addStretch(1);
}

} // namespace clockmaker

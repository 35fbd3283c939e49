#include "editor/kit/fields/form.h"

#include "core/base/tr.h"
#include "editor/kit/fields/field_remark.h"
#include "editor/kit/fields/picker_popup.h"
#include "editor/kit/widgets/card.h"
#include "editor/kit/widgets/flow_layout.h"
#include "editor/kit/widgets/icons.h"
#include "editor/kit/widgets/keyboard_focus.h"
#include "editor/kit/widgets/label.h"
#include "editor/kit/widgets/layout.h"
#include "editor/kit/widgets/plain_text.h"
#include "editor/kit/widgets/section_heading.h"
#include "editor/kit/widgets/surface.h"

#include <QApplication>
#include <QLineEdit>
#include <QMenu>
#include <QTimer>

namespace clockmaker {

Form::Form(Document* document, QWidget* host) : Form(document, qobject_cast<QBoxLayout*>(host->layout()))
{
    if (m_layout) {
        clearLayout(m_layout);
    } else {
        m_layout = vbox();
        host->setLayout(m_layout);
    }
}

Form Form::row()
{
    Form form(m_document, hbox());
    add(widgetWith(form.m_layout));
    form.m_captions = m_captions;
    return form;
}

Form Form::column()
{
    auto* content = new QWidget;
    QWidget* part = widgetWith(vbox({content, Stretch{}}));
    part->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    add(part, m_share);
    return {m_document, content};
}

Form Form::group(Edge edge)
{
    m_layout->setSpacing(0);
    if (edge == Edge::Ruled || m_layout->count() > 0)
        add(divider());
    const Form form(m_document, vbox({}, Theme::gap, padding(Theme::gutter, Theme::gap + Theme::smallGap)));
    add(widgetWith(form.m_layout));
    return form;
}

Form Form::card()
{
    auto* card = new Card;
    add(card, isRow() ? m_share : 0);
    return {m_document, card->column()};
}

Form Form::bare() const
{
    Form form = *this;
    form.m_captions = false;
    return form;
}

Form Form::stretched(int share) const
{
    Form form = *this;
    form.m_share = share;
    return form;
}

Form Form::tight()
{
    m_layout->setSpacing(Theme::smallGap);
    return *this;
}

void Form::add(QWidget* widget, int share)
{
    m_layout->addWidget(widget, share);
}

void Form::add(const QString& label, QWidget* field)
{
    (field->focusProxy() ? field->focusProxy() : field)->setAccessibleName(label);
    if (!m_captions && !isRow()) {
        add(field);
        return;
    }
    QWidget* cell = m_captions ? captioned(label, field) : widgetWith(vbox({field, Stretch{0}}));
    cell->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    add(cell, isRow() ? m_share : 0);
}

void Form::space(int pixels)
{
    m_layout->addSpacing(pixels);
}

void Form::stretch()
{
    m_layout->addStretch(1);
}

SectionHeading* Form::heading(const QString& title, const QList<FormCommand>& links)
{
    auto* heading = new SectionHeading(title);
    for (const FormCommand& command : links) {
        Button* link = commandButton(command, Button::Look::Link);
        link->setRole(TextRole::Caption);
        heading->addControl(link);
    }
    add(heading);
    return heading;
}

void Form::remark(const TextSource& phrase)
{
    auto* remark = new FieldRemark(host());
    add(remark);
    keepFresh(remark, [remark, phrase] { remark->showReading(phrase()); });
}

void Form::remark(const QString& text)
{
    remark([text] { return text; });
}

Button* Form::button(const FormCommand& command, Button::Look look)
{
    Button* button = commandButton(command, look);
    if (isRow())
        m_layout->addWidget(
            button, 0, Qt::AlignLeft | (look == Button::Look::Link ? Qt::AlignVCenter : Qt::AlignBottom));
    else
        m_layout->addWidget(button, 0, look == Button::Look::Dashed ? Qt::Alignment() : Qt::AlignLeft);
    return button;
}

Button* Form::menu(const QString& title, const std::function<QList<FormCommand>()>& commands)
{
    return button({title, [commands](QWidget* anchor) { showCommands(anchor, commands()); }, "more"},
                  Button::Look::Icon);
}

Section* Form::section(Section::Shape shape, Section::Builder build)
{
    auto* section = new Section(*m_document, std::move(shape), std::move(build), host());
    if (isRow())
        section->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    add(section, isRow() ? m_share : 0);
    return section;
}

Section* Form::when(const std::function<bool()>& holds, const Section::Builder& build)
{
    return section([holds] { return QString::number(holds() ? 1 : 0); },
                   [holds, build](Form& form) {
                       if (holds())
                           build(form);
                   });
}

Section* Form::onceUsed(const std::function<bool()>& isUsed, const Section::Builder& build)
{
    return when([isUsed, used = std::make_shared<bool>(false)] { return *used = *used || isUsed(); }, build);
}

void Form::extras(const QList<OptionalField>& extras, const QList<FormCommand>& commands, Button::Look look)
{
    auto* buttons = new QWidget(host());
    auto* line = new FlowLayout(buttons);
    for (const FormCommand& command : commands)
        line->addWidget(commandButton(command, look));

    for (const OptionalField& extra : extras) {
        auto* button = new Button(extra.title, look, look == Button::Look::Link ? "" : "plus");
        if (look == Button::Look::Link)
            button->setRole(TextRole::Caption);
        line->addWidget(button);
        // A hidden button records that the user has asked for the field.
        const auto isWanted = [button, isUsed = extra.isUsed] {
            if (isUsed())
                button->hide();
            return button->isHidden() && button->testAttribute(Qt::WA_WState_ExplicitShowHide);
        };
        Section* field = onceUsed(isWanted, extra.build);
        QObject::connect(button, &Button::clicked, field, [button, field, begin = extra.begin] {
            button->hide();
            if (begin)
                begin();
            field->refresh();
            field->focusFirstField();
            // An empty list or condition is only a button, which was asked for too. Its picker waits until it
            // has been laid out.
            const auto asButton = [](QWidget* stop) { return qobject_cast<Button*>(stop); };
            if (const QWidgetList stops = tabStops(field);
                !stops.isEmpty() && std::ranges::all_of(stops, asButton))
                QTimer::singleShot(0, asButton(stops.last()), &Button::click);
        });
    }
    add(buttons);
}

void Form::keepFresh(QObject* owner, const std::function<void()>& refresh) const
{
    if (m_document)
        follow(*m_document, owner, refresh);
    else
        refresh();
}

bool Form::isRow() const
{
    return m_layout->direction() == QBoxLayout::LeftToRight;
}

QWidget* Form::host() const
{
    return m_layout->parentWidget();
}

FormCommand picking(const QString& title, const OptionSource& options, const QString& icon)
{
    return {title, [options](QWidget* anchor) { PickerPopup::open(anchor, options()); }, icon};
}

Button* commandButton(const FormCommand& command, Button::Look look)
{
    auto* button = new Button(command.title, look, command.icon);
    QObject::connect(button, &Button::clicked, button, [button, run = command.run] {
        // A click does not move the focus, and a name being typed must be committed first.
        if (auto* line = qobject_cast<QLineEdit*>(QApplication::focusWidget()); line && line->isModified())
            line->clearFocus();
        run(button);
    });
    return button;
}

void showCommands(QWidget* anchor, const QList<FormCommand>& commands, std::optional<QPoint> at)
{
    auto* menu = new QMenu(anchor);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    for (const FormCommand& command : commands) {
        QAction* action = menu->addAction(plainMenuText(command.title), anchor,
                                          [anchor, run = command.run] { run(anchor); });
        action->setShortcut(command.keys);
        action->setShortcutContext(Qt::WidgetShortcut);
        action->setCheckable(command.checked.has_value());
        action->setChecked(command.checked.value_or(false));
        if (!command.icon.isEmpty())
            action->setIcon(themedIcon(command.icon));
    }
    menu->popup(at.value_or(pointUnder(anchor)));
}

OptionalField flagExtra(const QString& title, const QString& label, const Binding<bool>& flag)
{
    OptionalField extra = extraFor(title, flag, [label, flag](Form& field) { field.flag(label, flag); });
    extra.begin = [named = flag.called(label)] { named.set(true); };
    return extra;
}

OptionalField noteExtra(const Binding<QString>& note)
{
    return extraFor(Tr::tr("Note"), note,
                    [note](Form& form) { form.paragraphs(Tr::tr("Designer’s note"), note); });
}

} // namespace clockmaker

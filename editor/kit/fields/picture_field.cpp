#include "editor/kit/fields/picture_field.h"

#include "core/base/tr.h"
#include "core/edits/pictures.h"
#include "core/model/picture_uses.h"
#include "editor/kit/fields/picture_choice.h"
#include "editor/kit/widgets/label.h"
#include "editor/kit/widgets/layout.h"
#include "editor/kit/widgets/picture_view.h"

namespace clockmaker {

void addPictureField(Form& form, const QString& label, const Binding<Name>& picture)
{
    const auto ask = [picture](QWidget* anchor) {
        if (const std::optional<Picture> chosen = askForPicture(picture.document(), anchor))
            picture.edit(Tr::tr("Choose a picture"),
                         [&chosen](Design& design, Name& name) { name = addPicture(design, *chosen); });
    };
    Button* choose = commandButton({Tr::tr("Choose…"), ask, "folder"}, Button::Look::Outline);
    const auto clear = [picture, choose](QWidget*) {
        choose->setFocus();
        picture.edit(Tr::tr("Remove the picture"), [](Design&, Name& name) { name = {}; });
    };
    Button* remove = commandButton({Tr::tr("Remove the picture"), clear, "delete"}, Button::Look::Icon);
    auto* view = new PictureView({96, 64});
    Label* missing = elidedLabel({}, TextRole::Secondary, Tone::Trouble);
    QWidget* field = widgetWith(hbox({view, choose, remove, {missing, 1}}));
    field->setFocusProxy(choose);
    follow(form.document(), field, [=] {
        const Name name = picture.get();
        view->setPicture(pictureData(picture.design(), name));
        remove->setVisible(!name.isEmpty());
        missing->setText(!name.isEmpty() && view->isHidden() ? Tr::tr("“%1” cannot be shown").arg(name.text)
                                                             : QString());
    });
    form.add(label, field);
}

OptionalField pictureExtra(const Binding<Name>& picture)
{
    return extraFor(Tr::tr("Picture"), picture,
                    [picture](Form& form) { addPictureField(form, Tr::tr("Picture"), picture); });
}

} // namespace clockmaker

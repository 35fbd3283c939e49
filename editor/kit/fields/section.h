#pragma once

#include <QWidget>

#include <functional>

namespace clockmaker {

class Document;
class Form;

/// A part of a form that is built afresh whenever its shape changes, and otherwise left alone, so that the
/// field being typed in survives each edit. It is hidden while it has no fields.
class Section : public QWidget {
    Q_OBJECT

public:
    /// Whatever `build` branches on must show in the string that `shape` gives.
    using Shape = std::function<QString()>;
    using Builder = std::function<void(Form&)>;

    Section(Document& document, Shape shape, Builder build, QWidget* parent);

    /// Asks for the shape again. An edit does that by itself.
    void refresh();
    void focusFirstField();

private:
    void rebuild();

    Document& m_document;
    Shape m_shape;
    Builder m_build;
    QString m_builtShape;
    QWidget* m_content = nullptr;
};

} // namespace clockmaker

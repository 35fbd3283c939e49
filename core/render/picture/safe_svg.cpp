#include "core/render/picture/safe_svg.h"

#include "core/base/tr.h"
#include "core/render/picture/raster.h"
#include "core/render/picture/svg_viewport.h"

#include <QHash>
#include <QRegularExpression>
#include <QSet>
#include <QXmlStreamReader>

#include <vector>

namespace clockmaker {
namespace {

constexpr qsizetype maxSvgMegabytes = 2;
constexpr qsizetype maxSvgBytes = maxSvgMegabytes * 1'000'000;
constexpr int maxSvgDepth = 32;
/// These three count an element again each time that it is used.
constexpr qsizetype maxDrawnElements = 50'000;
constexpr qsizetype maxDrawnBytes = 4 * maxSvgBytes;
constexpr qsizetype maxDrawnLetters = 20'000;
/// The length of the style sheets times the number of elements, since every rule is tried on each.
constexpr qsizetype maxStyleWork = 100'000'000;

Error svgTooLarge()
{
    return {Tr::tr("It is larger than %1 MB.").arg(maxSvgMegabytes)};
}

Error svgTooDeep()
{
    return {Tr::tr("Its parts are nested more than %1 deep, or contain themselves.").arg(maxSvgDepth)};
}

bool isDrawingElement(const QString& name)
{
    static const QSet<QString> names{
        "svg",       "g",      "defs",     "switch",  "use",  "style",          "path",
        "rect",      "circle", "ellipse",  "line",    "text", "tspan",          "textArea",
        "tbreak",    "image",  "polyline", "polygon", "stop", "linearGradient", "radialGradient",
        "solidColor"};
    return names.contains(name);
}

/// For a style sheet or the value of an attribute. Escapes go first, since they could spell the rest.
QString withoutAddresses(QString css)
{
    static const QRegularExpression address(R"(@import[^;]*+;?|url\((?!\s*+["']?#)[^)]*+\)?)",
                                            QRegularExpression::CaseInsensitiveOption);
    return css.remove(u'\\').replace(address, " ");
}

/// The elements of a file, with what each contains or refers to.
class ElementGraph {
public:
    qsizetype size() const { return std::ssize(m_elements); }
    int depth() const { return static_cast<int>(m_open.size()); }

    void open(bool isText)
    {
        if (!m_open.empty()) {
            current().parts.push_back(m_elements.size());
            isText |= current().isText;
        }
        m_open.push_back(m_elements.size());
        m_elements.emplace_back().isText = isText;
    }
    void close() { m_open.pop_back(); }

    /// These four are for the open element. An id that is taken is refused.
    bool claimId(const QString& id)
    {
        if (m_ids.contains(id))
            return false;
        m_ids.insert(id, m_open.back());
        return true;
    }
    void referTo(const QString& id) { current().reference = id; }
    void addBytes(qsizetype bytes) { current().bytes += bytes; }
    void addCharacters(qsizetype count) { (current().isText ? current().letters : current().bytes) += count; }

    /// Walks the elements as drawing would, until a limit is passed.
    Failure checkExpansion() const
    {
        qsizetype elements = 0;
        qsizetype bytes = 0;
        qsizetype letters = 0;
        std::vector<std::pair<std::size_t, int>> waiting{{0, 1}};
        while (!waiting.empty()) {
            const auto [index, level] = waiting.back();
            waiting.pop_back();
            const Element& element = m_elements[index];
            bytes += element.bytes;
            letters += element.letters;
            if (level > maxSvgDepth)
                return svgTooDeep();
            if (++elements > maxDrawnElements || bytes > maxDrawnBytes || letters > maxDrawnLetters)
                return tooIntricate();
            for (const std::size_t part : element.parts)
                waiting.emplace_back(part, level + 1);
            if (m_ids.contains(element.reference))
                waiting.emplace_back(m_ids.value(element.reference), level + 1);
        }
        return {};
    }

private:
    struct Element {
        std::vector<std::size_t> parts;
        QString reference;
        qsizetype bytes = 0;
        qsizetype letters = 0;
        bool isText = false; ///< It is a text, or is inside one.
    };

    Element& current() { return m_elements[m_open.back()]; }

    std::vector<Element> m_elements;
    std::vector<std::size_t> m_open;
    QHash<QString, std::size_t> m_ids;
};

class SvgRewriter {
public:
    explicit SvgRewriter(const QByteArray& file) : m_reader(file), m_writer(&m_output)
    {
        // Illustrator names its namespaces by entities, so they are allowed, within the size of a file.
        m_reader.setEntityExpansionLimit(static_cast<int>(maxSvgBytes / (file.count('&') + 1)));
    }

    Result<QByteArray> rewrite()
    {
        while (!m_reader.atEnd()) {
            if (const Failure failure = copyToken())
                return *failure;
            if (m_output.size() > maxSvgBytes)
                return svgTooLarge();
        }
        if (m_graph.size() == 0)
            return unreadablePicture();
        if (m_reader.hasError())
            return Error{Tr::tr("It is damaged at line %1: %2")
                             .arg(m_reader.lineNumber())
                             .arg(m_reader.errorString())};
        if (m_styleLength * m_graph.size() > maxStyleWork)
            return tooIntricate();
        if (const Failure failure = m_graph.checkExpansion())
            return *failure;
        return m_output;
    }

private:
    Failure copyToken()
    {
        m_reader.readNext();
        if (m_reader.isStartElement())
            return copyElement();
        if (m_reader.isEndElement()) {
            closeElement();
        } else if (m_reader.isCharacters() && m_graph.depth() > 0) {
            m_graph.addCharacters(m_reader.text().size());
            m_writer.writeCharacters(m_reader.text().toString());
        }
        return {};
    }

    Failure copyElement()
    {
        const bool isRoot = m_graph.size() == 0;
        QString name = m_reader.name().toString();
        if (isRoot && name != u"svg")
            return unreadablePicture();
        if (!isRoot && (name == u"a" || name == u"svg"))
            name = "g";
        if (!isDrawingElement(name)) {
            m_reader.skipCurrentElement();
            return {};
        }
        m_graph.open(name.startsWith(u"text"));
        const QString placing = enterViewport();
        const bool isPlaced = !isRoot && !placing.isEmpty();
        if (m_graph.depth() > maxSvgDepth)
            return svgTooDeep();
        m_writer.writeStartElement(name);
        if (isRoot) {
            m_writer.writeAttribute("xmlns", "http://www.w3.org/2000/svg");
            m_writer.writeAttribute("xmlns:xlink", "http://www.w3.org/1999/xlink");
        }
        if (name == u"style") {
            copyStyleSheet();
            return {};
        }
        if (isPlaced)
            m_writer.writeAttribute("transform", withoutAddresses(placing));
        return copyAttributes(name, isPlaced);
    }

    /// Returns the transform that an `svg` element amounts to, and nothing for any other.
    QString enterViewport()
    {
        const QSizeF outer = m_viewports.empty() ? QSizeF() : m_viewports.back();
        const SvgViewport viewport =
            m_reader.name() == u"svg" ? viewportOf(m_reader.attributes(), outer) : SvgViewport{outer, {}};
        m_viewports.push_back(viewport.size);
        return viewport.transform;
    }

    void closeElement()
    {
        m_writer.writeEndElement();
        m_graph.close();
        m_viewports.pop_back();
    }

    void copyStyleSheet()
    {
        const QString css = withoutAddresses(m_reader.readElementText(QXmlStreamReader::SkipChildElements));
        m_styleLength += css.size();
        m_writer.writeAttribute("type", "text/css");
        m_writer.writeCharacters(css);
        closeElement();
    }

    Failure copyAttributes(const QString& element, bool hasTransform)
    {
        QString address;
        for (const QXmlStreamAttribute& attribute : m_reader.attributes()) {
            const QString name = attribute.qualifiedName().toString();
            if (hasTransform && name == u"transform")
                continue;
            const QString value = withoutAddresses(attribute.value().toString());
            const bool isPlain = attribute.prefix().isEmpty() && !name.startsWith(u"on") && name != u"xmlns";
            if (attribute.name() == u"href") {
                address = attribute.value().trimmed().toString();
            } else if (name == u"id" ? !value.isEmpty() && m_graph.claimId(value)
                                     : isPlain || name == u"xml:space") {
                m_graph.addBytes(value.size());
                m_writer.writeAttribute(name, value);
            }
        }
        const bool usesAddress = element == u"image" || element == u"use" || element.endsWith(u"Gradient");
        return usesAddress && !address.isEmpty() ? copyAddress(element, address) : Failure();
    }

    Failure copyAddress(const QString& element, const QString& address)
    {
        if (element == u"image" && address.startsWith(u"data:"))
            return copyImage(QByteArray::fromBase64(address.section(u',', 1).toLatin1()));
        if (element == u"image" || !address.startsWith(u'#'))
            return Error{Tr::tr("It shows part of another file. Save it with its images embedded.")};
        m_graph.referTo(address.sliced(1));
        m_writer.writeAttribute("xlink:href", address);
        return {};
    }

    Failure copyImage(const QByteArray& image)
    {
        const QSize size = rasterSize(image);
        if (size.isEmpty() || !(isJpeg(image) || isPng(image)))
            return Error{Tr::tr("An image within it is damaged, or is not a PNG or JPEG.")};
        m_pixels += qint64{size.width()} * size.height();
        if (m_pixels > maxStoredMegapixels * 1'000'000)
            return tooManyPixels(maxStoredMegapixels);
        m_graph.addBytes(image.size());
        const QString type = isJpeg(image) ? "jpeg" : "png";
        m_writer.writeAttribute("xlink:href",
                                "data:image/" + type + ";base64," + QString::fromLatin1(image.toBase64()));
        return {};
    }

    QByteArray m_output;
    QXmlStreamReader m_reader;
    QXmlStreamWriter m_writer;
    ElementGraph m_graph;
    std::vector<QSizeF> m_viewports; ///< For each open element.
    qsizetype m_styleLength = 0;
    qint64 m_pixels = 0;
};

} // namespace

Result<QByteArray> safeSvg(const QByteArray& file)
{
    if (file.size() > maxSvgBytes)
        return file.first(1000).contains('<') ? svgTooLarge() : unreadablePicture();
    return SvgRewriter(file).rewrite();
}

Error tooIntricate()
{
    return {Tr::tr("It has too many shapes to draw quickly. Save it as a PNG.")};
}

} // namespace clockmaker

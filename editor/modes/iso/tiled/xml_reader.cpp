#include "editor/modes/iso/tiled/xml.h"
#include "runtime/gl/qt_types.h"

#include <QXmlStreamReader>

namespace triptych::iso::tiled {
namespace {

bool among(std::string_view word, Keys words) {
    return std::ranges::count(words, word) > 0;
}

/// Text that is no number stays text, and whoever needs a number there says so.
Node numberFrom(const QString& text) {
    bool valid = false;
    const double number = text.toDouble(&valid);
    if (!valid || !std::isfinite(number))
        return {text.toStdString()};
    return number == std::floor(number) && std::abs(number) < 0x1p53 ? Node{static_cast<std::int64_t>(number)}
                                                                     : Node{number};
}

Node numbersFrom(const QString& text) {
    Node::Array numbers;
    for (const QString& part : text.split(','))
        numbers.push_back(part.trimmed().isEmpty() ? nodeFrom(-1) : numberFrom(part));
    return {std::move(numbers)};
}

Node attributeValue(std::string_view key, const QString& text) {
    if (among(key, {"visible", "locked", "infinite", "repeatx", "repeaty", "wrap", "bold", "italic", "underline",
                    "strikeout", "kerning", "hflip", "vflip", "dflip", "rotate", "preferuntransformed"}))
        return {text != "0" && text.compare("false", Qt::CaseInsensitive) != 0};
    if (key == "wangid" && text.startsWith("0x"))
        return {std::int64_t{text.toUInt(nullptr, 16)}};
    if (among(key, {"wangid", "terrain"}))
        return numbersFrom(text);
    const bool words = among(key, {"name", "type", "class", "value", "source", "template", "version", "tiledversion",
                                   "trans", "propertytype", "fontfamily", "points", "target"}) ||
                       key.ends_with("color");
    return words ? Node{text.toStdString()} : numberFrom(text);
}

class XmlReader {
public:
    XmlReader(const QByteArray& bytes, std::string file) : xml_(bytes), file_(std::move(file)) {}

    Node run() {
        Record root;
        if (xml_.readNextStartElement()) {
            const std::string type = name();
            root = element(1);
            root.text("type", type);
        }
        while (!xml_.atEnd())
            xml_.readNext();
        if (xml_.error() == QXmlStreamReader::PrematureEndOfDocumentError)
            refuse(tr("the file ends in the middle of a value; it may have been cut short"));
        if (xml_.hasError())
            refuse(tr("this is not valid XML (%1)").arg(xml_.errorString().toStdString()));
        return root.take();
    }

private:
    [[noreturn]] void refuse(Text cause) const {
        throw Refusal(
            {std::move(cause), tr("line %1, column %2").arg(xml_.lineNumber()).arg(xml_.columnNumber()).str(), file_});
    }
    [[nodiscard]] std::string name() const { return xml_.name().toString().toLower().toStdString(); }

    Record attributes() {
        Record record;
        record.set(lineKey, {std::int64_t{xml_.lineNumber()}});
        for (const QXmlStreamAttribute& attribute : xml_.attributes()) {
            const std::string key = attribute.name().toString().toLower().toStdString();
            record.set(key, attributeValue(key, attribute.value().toString()));
        }
        if ((values_ += record.members().size()) > limits::looseValues)
            refuse(tr("the file holds more than %1 values outside its grids").arg(limits::looseValues));
        return record;
    }

    Record element(int depth) {
        const std::string own = name();
        Record record = attributes();
        QString text;
        while (xml_.readNext() != QXmlStreamReader::EndElement && !xml_.atEnd()) {
            if (xml_.isCharacters())
                text += xml_.text();
            else if (xml_.isStartElement())
                child(record, own, deeper(depth));
        }
        if (own == "text")
            record.text("text", text.toStdString());
        if (own == "property")
            giveValueItsType(record, text);
        return record;
    }

    void child(Record& parent, std::string_view parentName, int depth) {
        const std::string own = name();
        const bool inList = parentName != "template";
        if (own == "data") {
            const Record how = attributes();
            for (const char* key : {"encoding", "compression"})
                if (const Node* value = how.find(key))
                    parent.set(key, *value);
            data(parent, Element(Node{how.members()}, file_).text("encoding"), true);
        } else if (own == "image") {
            const Record image = element(depth);
            for (const auto& [from, to] :
                 {std::pair("source", "image"), std::pair("width", "imagewidth"), std::pair("height", "imageheight"),
                  std::pair("trans", "transparentcolor"), std::pair("data", "imagedata")})
                if (const Node* value = image.find(from))
                    parent.set(to, *value);
        } else if (among(own, {"ellipse", "point", "capsule"})) {
            parent.flag(own, true);
            xml_.skipCurrentElement();
        } else if (among(own, {"polygon", "polyline"})) {
            parent.set(own, points(xml_.attributes().value("points").toString()));
            xml_.skipCurrentElement();
        } else if (among(own, {"layer", "objectgroup", "imagelayer", "group"}) && parentName != "tile") {
            parent.append("layers", element(depth).text("type", own == "layer" ? "tilelayer" : own).take());
        } else if (const auto list = std::ranges::find(xmlLists, own, &XmlList::item);
                   list != xmlLists.end() && inList) {
            parent.append(list->key, element(depth).take());
        } else if (std::ranges::count(xmlLists, own, &XmlList::wrapper) > 0) {
            while (xml_.readNextStartElement())
                child(parent, own, deeper(depth));
        } else {
            parent.set(own, element(depth).take());
        }
    }

    /// Each element is an object in a list, and so counts twice.
    [[nodiscard]] int deeper(int depth) const {
        if (depth >= limits::nesting / 2 - 4)
            refuse(tr("values are nested more than %1 deep").arg(depth));
        return depth + 1;
    }

    [[nodiscard]] Node points(const QString& text) const {
        Node::Array all;
        for (const QString& pair : text.simplified().split(' ', Qt::SkipEmptyParts))
            all.push_back(Record()
                              .set(lineKey, {std::int64_t{xml_.lineNumber()}})
                              .set("x", numberFrom(pair.section(',', 0, 0)))
                              .set("y", numberFrom(pair.section(',', 1)))
                              .take());
        return {std::move(all)};
    }

    void giveValueItsType(Record& property, const QString& text) const {
        const Node* attribute = property.find("value");
        const QString written = attribute ? toQt(*attribute->as<std::string>()) : text;
        const std::string type = property.find("type") ? *property.find("type")->as<std::string>() : "string";
        Record members;
        for (const Node& member : property.find("properties") && property.find("properties")->as<Node::Array>()
                                      ? *property.find("properties")->as<Node::Array>()
                                      : Node::Array())
            members.set(Element(member, file_).text("name"), *member.find("value"));
        property.text("type", type);
        property.set("value", type == "class"                           ? members.take()
                              : type == "bool"                          ? Node{written == "true" || written == "1"}
                              : among(type, {"int", "float", "object"}) ? numberFrom(written)
                                                                        : Node{written.toStdString()});
    }

    /// The tiles of a layer or of one of its chunks.
    void data(Record& into, const std::string& encoding, bool mayHaveChunks) {
        Node::WideRow numbers;
        std::string encoded;
        std::optional<std::uint64_t> digits;
        while (xml_.readNext() != QXmlStreamReader::EndElement && !xml_.atEnd()) {
            if (xml_.isCharacters() && encoding == "csv") {
                csv(numbers, digits);
            } else if (xml_.isCharacters()) {
                encoded += xml_.text().trimmed().toLatin1().toStdString();
            } else if (xml_.isStartElement() && name() == "chunk" && mayHaveChunks) {
                Record chunk = attributes();
                data(chunk, encoding, false);
                into.append("chunks", chunk.take());
            } else if (xml_.isStartElement()) {
                bool valid = true;
                const QString gid =
                    xml_.attributes().hasAttribute("gid") ? xml_.attributes().value("gid").toString() : "0";
                numbers.push_back(gid.toUInt(&valid));
                if (!valid)
                    refuse(tr("expected %1, found %2").arg(tr("a tile number")).arg(gid.left(20).toStdString()));
                xml_.skipCurrentElement();
            }
        }
        if (digits)
            numbers.push_back(static_cast<std::uint32_t>(*digits));
        if (!numbers.empty() || !encoded.empty())
            into.set("data", numbers.empty() ? Node{std::move(encoded)} : Node{std::move(numbers)});
    }

    void csv(Node::WideRow& numbers, std::optional<std::uint64_t>& digits) const {
        for (const QChar letter : xml_.text()) {
            if (const auto digit = static_cast<unsigned>(letter.unicode() - '0'); digit < 10) {
                digits = digits.value_or(0) * 10 + digit;
                if (*digits > UINT32_MAX)
                    refuse(tr("a tile number above this line is too large"));
            } else if (letter != ',' && !letter.isSpace()) {
                refuse(tr("the tile numbers above this line hold \"%1\"").arg(QString(letter).toStdString()));
            } else if (digits) {
                numbers.push_back(static_cast<std::uint32_t>(*std::exchange(digits, {})));
            }
        }
    }

    QXmlStreamReader xml_;
    std::string file_;
    std::size_t values_ = 0;
};

} // namespace

std::string rootElementOf(const QByteArray& xml) {
    constexpr int longestProlog = 1 << 16;
    QXmlStreamReader reader(xml.left(longestProlog));
    return reader.readNextStartElement() ? reader.name().toString().toLower().toStdString() : "";
}

Node readXml(const QByteArray& xml, const std::string& file) {
    return XmlReader(xml, file).run();
}

} // namespace triptych::iso::tiled

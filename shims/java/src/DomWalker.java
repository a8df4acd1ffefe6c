import java.util.function.Consumer;
import org.w3c.dom.Attr;
import org.w3c.dom.Document;
import org.w3c.dom.DocumentType;
import org.w3c.dom.Element;
import org.w3c.dom.Entity;
import org.w3c.dom.NamedNodeMap;
import org.w3c.dom.Node;
import org.w3c.dom.Notation;
import org.w3c.dom.Text;
import org.xml.sax.helpers.AttributesImpl;

/** Sends a DOM tree as events, with the accessors' answers as notes. */
final class DomWalker {
    private static final int MAX_DEPTH = 200;
    private static final int MAX_DESCRIBED = 20_000;
    private static final int MAX_SEARCHES = 400;

    private final Relay relay;
    private final Notes notes;
    private boolean shallow;
    private int described;
    private int searches;

    DomWalker(Relay relay, Notes notes) {
        this.relay = relay;
        this.notes = notes;
    }

    /** Trees are copied and written by recursion, and where the stack ends varies with the JIT. */
    static boolean isShallow(Document document) {
        int[] depth = {0};
        int[] deepest = {0};
        traverse(document, node -> deepest[0] = Math.max(deepest[0], ++depth[0]),
                node -> depth[0]--);
        return deepest[0] <= MAX_DEPTH;
    }

    void walk(Document document) {
        shallow = isShallow(document);
        traverse(document, this::enter, this::leave);
    }

    private static void traverse(Document document, Consumer<Node> enter, Consumer<Node> leave) {
        for (Node node = document; ; ) {
            enter.accept(node);
            Node next = node.getFirstChild();
            while (next == null) {
                leave.accept(node);
                if (node == document) {
                    return;
                }
                next = node.getNextSibling();
                node = node.getParentNode();
            }
            node = next;
        }
    }

    private void enter(Node node) {
        if (mayDescribe()) {
            notes.add("Node.getNodeType", node.getNodeType());
        }
        switch (node.getNodeType()) {
            case Node.DOCUMENT_NODE:
                document((Document) node);
                break;
            case Node.DOCUMENT_TYPE_NODE:
                doctype((DocumentType) node);
                break;
            case Node.ELEMENT_NODE:
                element((Element) node);
                break;
            case Node.TEXT_NODE:
            case Node.CDATA_SECTION_NODE:
                relay.text(node.getNodeValue(), ((Text) node).isElementContentWhitespace());
                break;
            case Node.COMMENT_NODE:
                relay.comment(node.getNodeValue());
                break;
            case Node.PROCESSING_INSTRUCTION_NODE:
                relay.processingInstruction(node.getNodeName(), node.getNodeValue());
                break;
            case Node.ENTITY_REFERENCE_NODE:
                notes.add("EntityReference.getNodeName", node.getNodeName());
                break;
            default:
                break;
        }
    }

    private void leave(Node node) {
        if (node.getNodeType() == Node.ELEMENT_NODE) {
            relay.endElement(node.getNamespaceURI(), node.getLocalName(), node.getNodeName());
        }
    }

    private void document(Document node) {
        notes.add("Document.getXmlVersion", node.getXmlVersion());
        notes.add("Document.getXmlEncoding", node.getXmlEncoding());
        notes.add("Document.getInputEncoding", node.getInputEncoding());
        notes.add("Document.getXmlStandalone", node.getXmlStandalone());
        notes.add("Document.getDocumentURI", node.getDocumentURI());
        notes.add("Document.getElementsByTagName", node.getElementsByTagName("*").getLength());
        if (shallow) {
            notes.ask("Node.getTextContent", () -> node.getDocumentElement().getTextContent());
        }
    }

    private void doctype(DocumentType node) {
        relay.startDTD(node.getName(), node.getPublicId(), node.getSystemId());
        notes.add("DocumentType.getInternalSubset", node.getInternalSubset());
        NamedNodeMap notations = node.getNotations();
        for (int i = 0; i < notations.getLength(); i++) {
            Notation each = (Notation) notations.item(i);
            relay.notationDecl(each.getNodeName(), each.getPublicId(), each.getSystemId());
        }
        NamedNodeMap entities = node.getEntities();
        for (int i = 0; i < entities.getLength(); i++) {
            entity((Entity) entities.item(i));
        }
        relay.endDTD();
    }

    private void entity(Entity node) {
        if (node.getNotationName() != null) {
            relay.unparsedEntityDecl(node.getNodeName(), node.getPublicId(), node.getSystemId(),
                    node.getNotationName());
        }
        notes.add("Entity.getNodeName", node.getNodeName());
        notes.add("Entity.getPublicId", node.getPublicId());
        notes.add("Entity.getSystemId", node.getSystemId());
        notes.add("Entity.getBaseURI", node.getBaseURI());
        notes.add("Entity.getXmlVersion", node.getXmlVersion());
        notes.add("Entity.getXmlEncoding", node.getXmlEncoding());
        notes.add("Entity.getInputEncoding", node.getInputEncoding());
    }

    private void element(Element node) {
        if (mayDescribe()) {
            name(node);
        }
        AttributesImpl list = new AttributesImpl();
        NamedNodeMap attributes = node.getAttributes();
        for (int i = 0; i < attributes.getLength(); i++) {
            Attr each = (Attr) attributes.item(i);
            list.addAttribute(each.getNamespaceURI(), "", each.getName(), "", each.getValue());
            if (mayDescribe()) {
                attribute(node, each);
            }
        }
        relay.startElement(node.getNamespaceURI(), node.getLocalName(), node.getTagName(), list);
        if (maySearch()) {
            notes.add("Node.getChildNodes", node.getChildNodes().getLength());
        }
    }

    private void attribute(Element owner, Attr node) {
        name(node);
        notes.add("Attr.getSpecified", node.getSpecified());
        notes.add("Attr.isId", node.isId());
        notes.add("Attr.getSchemaTypeInfo", node.getSchemaTypeInfo().getTypeName());
        if (!maySearch()) {
            return;
        }
        notes.add("Element.getAttributeNode", owner.getAttributeNode(node.getName()) == node);
        if (node.getLocalName() != null) {
            notes.add("Element.getAttributeNodeNS",
                    owner.getAttributeNodeNS(node.getNamespaceURI(), node.getLocalName()) == node);
        }
        if (node.isId()) {
            notes.add("Document.getElementById",
                    owner.getOwnerDocument().getElementById(node.getValue()) == owner);
        }
    }

    private void name(Node node) {
        notes.add("Node.getPrefix", node.getPrefix());
        notes.add("Node.getLocalName", node.getLocalName());
        if (maySearch()) {
            String uri = node.getNamespaceURI();
            notes.ask("Node.getBaseURI", node::getBaseURI);
            notes.ask("Node.lookupNamespaceURI", () -> node.lookupNamespaceURI(node.getPrefix()));
            notes.ask("Node.lookupPrefix", () -> node.lookupPrefix(uri));
            notes.ask("Node.isDefaultNamespace", () -> node.isDefaultNamespace(uri));
        }
    }

    /** The rest of a large tree gives only events, to stay within its time. */
    private boolean mayDescribe() {
        return described++ < MAX_DESCRIBED;
    }

    /** A call that searches ancestors or siblings would be quadratic if every node got it. */
    private boolean maySearch() {
        return shallow && searches++ < MAX_SEARCHES;
    }
}

# frozen_string_literal: true

require 'json'

# The worker's end of the protocol in docs/protocol.md.
module Wire
  VERSION = 1
  ABSENT = 0xFFFF_FFFF
  # A position is a line and a column, from 1. Zero is unknown.
  NOWHERE = [0, 0].freeze

  STATUSES = %i[finished rejected unsupported exhausted shim_error panicked].freeze
  SEVERITIES = %i[warning error fatal].freeze
  CATEGORIES = %i[well_formedness namespace validity other].freeze

  Request = Struct.new(:flags, :base, :data, :cuts) do
    def validate? = flags.anybits?(2)
    def defaults? = flags.anybits?(4)
    def mute? = flags.anybits?(8)
  end

  # A frame from the driver, read field by field.
  class Frame
    def initialize(bytes)
      @bytes = bytes
      @offset = 1
    end

    def number = take(4).unpack1('V')
    def string = take(number)
    def requests = list { Request.new(number, string, string, list { number }) }

    private

    def list(&item) = Array.new(number, &item)
    def take(size) = @bytes.byteslice((@offset += size) - size, size)
  end

  # The socket to the driver.
  class Connection
    def initialize
      @socket = IO.new(0, 'r+b', autoclose: false)
    end

    # A field is a number, a string in any encoding, or nil for an absent string.
    def write(tag, fields = [])
      body = fields.each_with_object(tag.b) do |field, buffer|
        if field.is_a?(String)
          [field.bytesize, field].pack('Va*', buffer: buffer)
        else
          [field || ABSENT].pack('V', buffer: buffer)
        end
      end
      @socket.write([body.bytesize].pack('V'), body)
    end

    def flush = @socket.flush

    # Exits when the driver hangs up.
    def read
      flush
      prefix = @socket.read(4) or exit!(true)
      Frame.new(@socket.read(prefix.unpack1('V')))
    end
  end

  # Where a shim reports what its parser does with one document.
  class Host
    def initialize(connection, mute:)
      @connection = connection
      @mute = mute
      @counted = 0
    end

    def mute? = @mute

    # Each attribute is its qualified name, its namespace and its value.
    def start_element(at, qname, uri, attributes)
      if mute?
        count(qname)
        attributes.each { |name, _, value| count(name, value) }
      else
        @connection.write('<', [at, qname, uri, attributes.size, attributes].flatten)
      end
    end

    def end_element(at, qname, uri) = event('>', at, qname, uri)
    def text(at, text) = mute? ? count(text) : event('T', at, text, 0)
    def instruction(at, target, data) = mute? ? count(target, data) : event('?', at, target, data)
    def comment(at, text) = mute? ? count(text) : event('C', at, text)
    def start_doctype(at, name, public_id, system_id) = event('D', at, name, public_id, system_id)
    def end_doctype(at) = event('d', at)
    def notation(at, name, public_id, system_id) = event('N', at, name, public_id, system_id)
    def skipped_entity(at, name) = event('S', at, name)

    def unparsed_entity(at, name, public_id, system_id, notation)
      event('U', at, name, public_id, system_id, notation)
    end

    def diagnostic(at, severity, category, message, code = nil)
      kind = [SEVERITIES.index(severity), CATEGORIES.index(category)]
      @connection.write('!', [*at, *kind, message, code])
    end

    # Has the document and its entities copied to disk. Returns the copy's root and the document.
    def locate
      @connection.write('L')
      answer = @connection.read
      [answer.string, answer.string]
    end

    def give_up(status, error)
      diagnostic(NOWHERE, :error, :other, error.message, error.class.name)
      status
    end

    def done(status)
      @connection.write('.', [STATUSES.index(status), *@counted.divmod(1 << 32).reverse])
      @connection.flush
    end

    private

    def count(*texts) = @counted += texts.sum(&:bytesize)

    def event(tag, at, *fields)
      @connection.write(tag, at + fields) unless mute?
    end
  end

  # Says hello, and has the block parse documents until the driver hangs up. An exception that
  # escapes the block is the parser's if it came through a file in the folder `library`.
  def self.serve(identity, library:, &parse)
    connection = Connection.new
    connection.write('H', [VERSION, JSON.generate(identity)])
    loop do
      connection.read.requests.each do |request|
        host = Host.new(connection, mute: request.mute?)
        host.done(guard(host, library) { parse.call(request, host) })
      end
    end
  end

  def self.guard(host, library)
    yield
  rescue NoMemoryError => e
    host.give_up(:exhausted, e)
  rescue StandardError, SystemStackError => e
    in_library = e.backtrace.any? { |frame| frame.start_with?("#{library}/") }
    host.give_up(in_library ? :panicked : :shim_error, e)
  end
  private_class_method :guard
end

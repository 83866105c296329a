use ib_layout::IbValue;

/// What a MAD asks for or answers: the whole byte, with the response bit (R) on top.
///
/// ```
/// use ib_mad_types::common::Method;
///
/// assert_eq!(Method::SET.response(), Some(Method::GET_RESP));
/// assert_eq!(Method::SEND.response(), None);
/// ```
#[derive(IbValue, Clone, Copy, Default, PartialEq, Eq, Hash)]
#[ib(hex, impl(Debug, Display, FromStr), values(
    /// Reads an attribute.
    GET = 0x01 => "Get",
    /// Writes an attribute.
    SET = 0x02 => "Set",
    /// Delivers a message and expects no reply.
    SEND = 0x03 => "Send",
    /// Tells a manager of an event. The agent may repeat it until it is repressed.
    TRAP = 0x05 => "Trap",
    /// Forwards an event to a subscriber.
    REPORT = 0x06 => "Report",
    /// Tells an agent to stop repeating a trap.
    TRAP_REPRESS = 0x07 => "TrapRepress",
    /// Asks the SA for all records that match.
    GET_TABLE = 0x12 => "GetTable",
    /// Asks the SA for the nodes along a path.
    GET_TRACE_TABLE = 0x13 => "GetTraceTable",
    /// Asks the SA for paths between sets of ports. The request itself uses RMPP.
    GET_MULTI = 0x14 => "GetMulti",
    /// Removes a record from the SA.
    DELETE = 0x15 => "Delete",
    /// Answers a Get or a Set.
    GET_RESP = 0x81 => "GetResp",
    /// Acknowledges a Report.
    REPORT_RESP = 0x86 => "ReportResp",
    /// Answers a GetTable or a GetTraceTable.
    GET_TABLE_RESP = 0x92 => "GetTableResp",
    /// Answers a GetMulti.
    GET_MULTI_RESP = 0x94 => "GetMultiResp",
    /// Answers a Delete.
    DELETE_RESP = 0x95 => "DeleteResp",
))]
pub struct Method(pub u8);

impl Method {
    pub(crate) const RESPONSE_BIT: u8 = 0x80;

    /// Whether the response bit is set. TrapRepress answers a trap, but does not have the bit.
    pub const fn is_response(self) -> bool {
        self.0 & Self::RESPONSE_BIT != 0
    }

    /// The method that answers this one, or `None` if nothing does.
    ///
    /// A request that has no name here is taken to be answered by its own code with the response
    /// bit set.
    pub const fn response(self) -> Option<Self> {
        match self {
            Self::SET => Some(Self::GET_RESP),
            Self::TRAP => Some(Self::TRAP_REPRESS),
            Self::GET_TRACE_TABLE => Some(Self::GET_TABLE_RESP),
            Self::SEND | Self::TRAP_REPRESS => None,
            _ if self.is_response() => None,
            _ => Some(Self(self.0 | Self::RESPONSE_BIT)),
        }
    }
}

crate::value::hex_formats!(Method);
